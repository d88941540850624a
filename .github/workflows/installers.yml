# This workflow has never been run. Of what it calls, only the Linux build has.
name: Installers

on:
  workflow_dispatch:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-24.04, python: .venv/bin/python, app: dist/legal-tagger }
          - { os: windows-latest, python: .venv/Scripts/python, app: dist/legal-tagger }
          - { os: macos-latest, python: .venv/bin/python, app: dist/Legal Tagger.app/Contents/MacOS }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version-file: .python-version
      - name: Install Tesseract and Inno Setup, which bootstrap.py cannot
        if: runner.os == 'Windows'
        run: |
          choco install --yes tesseract innosetup
          echo 'C:\Program Files\Tesseract-OCR' >> "$GITHUB_PATH"
          for language in tur ita chi_sim; do
            curl --fail --location --output-dir '/c/Program Files/Tesseract-OCR/tessdata' \
              --remote-name "https://github.com/tesseract-ocr/tessdata_fast/raw/4.1.0/$language.traineddata"
          done
      - run: python packaging/bootstrap.py setup app
      - run: ${{ matrix.python }} packaging/build_app.py
      - name: Check that it starts, tags and exports
        run: |
          "${{ matrix.app }}/legal-tagger" doctor
          "${{ matrix.app }}/legal-tagger" tag resources/samples --to pdf --out build/tagged
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ runner.os }}
          path: |
            dist/*.deb
            dist/*.dmg
            dist/*-setup.exe
