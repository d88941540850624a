"""Tag and export files without showing them: for the command line, and for a folder's export."""

from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from legal_tagger_gui.document.labels import Language
from legal_tagger_gui.formats.files import Found, find_documents
from legal_tagger_gui.formats.options import ExportFormat, ExportOptions
from legal_tagger_gui.formats.saving import save_new, tagged_folder, tagged_name, without_exports
from legal_tagger_gui.work.checking import recheck
from legal_tagger_gui.work.jobs import runtime_of
from legal_tagger_gui.work.worker import Emit

if TYPE_CHECKING:
    from legal_tagger_gui.analysis.runtime import DeviceChoice


@dataclass(frozen=True, slots=True)
class Request:
    given: tuple[Path, ...]  # the files and folders that the user named
    to: ExportFormat
    out: Path | None  # with None, nothing is saved
    options: ExportOptions
    language: Language | None = None
    device: DeviceChoice = "auto"
    library: Path | None = None


@dataclass(frozen=True, slots=True)
class Tagged:
    notices: tuple[str, ...]
    content: bytes = b""  # of an export that is not saved


def documents_of(request: Request) -> Found:
    """The copies that an earlier run saved among the documents are not copied again."""
    found = find_documents(request.given)
    if request.out is None:
        return found
    originals = without_exports(found.documents, partial(_folder_for, request.out, request.given))
    wanted = {*originals, *request.given}
    return replace(found, documents=[path for path in found.documents if path in wanted])


def tag_file(emit: Emit, path: Path, request: Request) -> Tagged:
    from legal_tagger_gui.analysis import analyse
    from legal_tagger_gui.formats import exporting, reading

    runtime = runtime_of(request.device)
    failed_devices = len(runtime.passed_over)
    language = request.language or _chosen_language(path, request.library)
    document = reading.read(path, request.options.password, language, emit)
    annotations = analyse(document, runtime, language)
    options = request.options
    if not document.protected:  # one password serves a whole run, in which some files have none
        options = replace(options, password=None)
    lost = 0
    if request.library:
        from legal_tagger_gui.library import Library

        with Library(request.library) as library:
            review = library.review(document, annotations, options.password, recheck)
        annotations = review.annotations
        lost = len(review.adrift) + review.locked
    content = exporting.export(document, annotations, request.to, options)

    notices = exporting.notices(document, request.to, options)
    notices += [f.message for f in annotations.findings if f.kind == "other-language"]
    notices += [f"Went on without {why}" for why in runtime.passed_over[failed_devices:]]
    if lost:
        notices.append(f"{lost} of its corrections could not be applied; open it to see why.")
    if request.out is None:
        return Tagged(tuple(notices), content)
    wanted = _folder_for(request.out, request.given, path) / tagged_name(path, request.to)
    if (saved := save_new(wanted, content)) != wanted:
        notices.append(f"The copy is named {saved.name}, as its usual name was taken.")
    return Tagged(tuple(notices))


def _chosen_language(path: Path, library_path: Path | None) -> Language | None:
    if library_path is None:
        return None
    from legal_tagger_gui.library import Library
    from legal_tagger_gui.work.caching import chosen_language

    with Library(library_path) as library:
        return chosen_language(library, path)


def _folder_for(out: Path, given: tuple[Path, ...], path: Path) -> Path:
    """The files of a folder keep their places in it, so that its subfolders never mix."""
    top = next((top for top in given if top in path.parents), path.parent)
    return out / tagged_folder(path.parent.relative_to(top))
