; The Windows installer, for Inno Setup 6. build_app.py gives it Version. It has never been run.

[Setup]
AppName=Legal Tagger
AppVersion={#Version}
DefaultDirName={autopf}\Legal Tagger
DisableProgramGroupPage=yes
PrivilegesRequired=lowest
ArchitecturesAllowed=x64compatible
ArchitecturesInstallIn64BitMode=x64compatible
ChangesAssociations=yes
SourceDir=..\..
OutputDir=dist
OutputBaseFilename=legal-tagger-{#Version}-setup

[Files]
Source: "dist\legal-tagger\*"; DestDir: "{app}"; Flags: recursesubdirs ignoreversion

[Icons]
Name: "{autoprograms}\Legal Tagger"; Filename: "{app}\Legal Tagger.exe"

; It is offered under "Open with", and takes no kind of file away from another program.
#define Key "Software\Classes\Applications\Legal Tagger.exe"
#define Offer(Suffix) 'Root: HKA; Subkey: "' + Key + '\SupportedTypes"; ValueType: string; ValueName: "' + Suffix + '"'

[Registry]
Root: HKA; Subkey: "{#Key}"; Flags: uninsdeletekey
Root: HKA; Subkey: "{#Key}\shell\open\command"; ValueType: string; ValueData: """{app}\Legal Tagger.exe"" ""%1"""
{#Offer(".pdf")}
{#Offer(".docx")}
{#Offer(".doc")}
{#Offer(".rtf")}
{#Offer(".odt")}
{#Offer(".udf")}
{#Offer(".p7m")}
{#Offer(".txt")}
