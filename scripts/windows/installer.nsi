; Installs for one user. installer.py defines APP, TARGET, REMOVALS, VERSION, VERSION_NUMBERS and
; KILOBYTES.

Target amd64-unicode
; It takes three minutes, and makes the installer a third smaller than the zip.
SetCompressor /SOLID lzma
RequestExecutionLevel user
ManifestDPIAware true
ManifestSupportedOS Win10

!include LogicLib.nsh
!include MUI2.nsh
!include WordFunc.nsh

!define APPS_KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\access-game"
!define GAME "$INSTDIR\access-game.exe"
!define PYTHON "$INSTDIR\bin\python.exe"
!define UNINSTALLER "$INSTDIR\uninstall.exe"
!define MANUAL_ENTRY_ENGLISH "access-game manual"
!define MANUAL_ENTRY_GERMAN "access-game Handbuch"
!define REFUSED 2

Name "access-game"
OutFile "${TARGET}"
InstallDir "$LOCALAPPDATA\Programs\access-game"
InstallDirRegKey HKCU "${APPS_KEY}" InstallLocation
BrandingText " "
AllowSkipFiles off
; A screen reader would read out the name of each file.
ShowInstDetails nevershow
ShowUninstDetails nevershow

VIProductVersion "${VERSION_NUMBERS}"
VIAddVersionKey /LANG=0 FileDescription "access-game setup"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 ProductName "access-game"
VIAddVersionKey /LANG=0 LegalCopyright ""

!define MUI_WELCOMEPAGE_TITLE "$(welcome_title)"
!define MUI_WELCOMEPAGE_TEXT "$(welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(installing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(wait)"
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(installed_title)"
!define MUI_FINISHPAGE_TEXT "$(installed)"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!define MUI_FINISHPAGE_RUN
!define MUI_FINISHPAGE_RUN_TEXT "$(start_now)"
!define MUI_FINISHPAGE_RUN_FUNCTION StartGame
!insertmacro MUI_PAGE_FINISH

!define MUI_WELCOMEPAGE_TITLE "$(remove_title)"
!define MUI_WELCOMEPAGE_TEXT "$(remove)"
!insertmacro MUI_UNPAGE_WELCOME
!define MUI_PAGE_HEADER_TEXT "$(removing)"
!define MUI_PAGE_HEADER_SUBTEXT "$(wait)"
!insertmacro MUI_UNPAGE_INSTFILES
!define MUI_FINISHPAGE_TITLE "$(removed_title)"
!define MUI_FINISHPAGE_TEXT "$(removed)"
!insertmacro MUI_UNPAGE_FINISH

; NSIS picks by the language of Windows, and otherwise takes the first.
!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE German
!include installer_words.nsh

!macro Refuse sentence
    MessageBox MB_OK|MB_ICONSTOP "${sentence}" /SD IDOK
    SetErrorLevel ${REFUSED}
    Quit
!macroend

; Windows lets nobody write to a program that is running.
!macro WaitUntilGameHasEnded program
    ${DoWhile} ${FileExists} "${program}"
        ClearErrors
        FileOpen $0 "${program}" a
        ${IfNot} ${Errors}
            FileClose $0
            ${Break}
        ${EndIf}
        ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(still_running)" /SD IDCANCEL IDRETRY`
            SetErrorLevel ${REFUSED}
            Quit
        ${EndIf}
    ${Loop}
!macroend

; NSIS drops a /D= that is in quotes or cannot be used, and would install elsewhere in silence.
Function TakeChosenFolder
    System::Call "kernel32::GetCommandLineW() w .r0"
    ClearErrors
    ${WordFind} $0 "/D=" "E+1}" $1
    ${IfNot} ${Errors}
        StrCpy $INSTDIR $1
        System::Call 'shlwapi::PathIsRelativeW(w "$INSTDIR") i .r0'
        ${If} $0 <> 0
            !insertmacro Refuse "$(whole_path)"
        ${EndIf}
    ${EndIf}
FunctionEnd

Function RemoveOlderVersion
    ; Another program's uninstall.exe must not be run. A virus scanner may have taken the game.
    ReadRegStr $1 HKCU "${APPS_KEY}" InstallLocation
    ${If} ${FileExists} "${GAME}"
        StrCpy $1 $INSTDIR
    ${EndIf}
    ${If} ${FileExists} "${UNINSTALLER}"
    ${AndIf} $1 == $INSTDIR
        !insertmacro WaitUntilGameHasEnded "${GAME}"
        !insertmacro WaitUntilGameHasEnded "${PYTHON}"
        ; It alone knows its files. With _?= it runs in place, so that it can be waited for.
        ExecWait '"${UNINSTALLER}" /S _?=$INSTDIR'
    ${ElseIf} ${FileExists} "${UNINSTALLER}"
    ${OrIf} ${FileExists} "${PYTHON}"
        !insertmacro Refuse "$(folder_taken)"
    ${EndIf}
FunctionEnd

; Exports go to the working folder, which a shortcut and Exec both take from $OUTDIR.
Function StartGame
    SetOutPath $DOCUMENTS
    Exec '"${GAME}"'
FunctionEnd

Section
    SetDetailsPrint none
    Call TakeChosenFolder
    Call RemoveOlderVersion

    ; These come first, so that an installation that breaks off can be removed or repeated.
    ClearErrors
    SetOutPath $INSTDIR
    WriteUninstaller "${UNINSTALLER}"
    ${If} ${Errors}
        !insertmacro Refuse "$(cannot_write)"
    ${EndIf}
    File "${APP}/access-game.exe"
    WriteRegStr HKCU "${APPS_KEY}" DisplayName "access-game"
    WriteRegStr HKCU "${APPS_KEY}" DisplayVersion "${VERSION}"
    WriteRegStr HKCU "${APPS_KEY}" DisplayIcon "${GAME}"
    WriteRegStr HKCU "${APPS_KEY}" InstallLocation $INSTDIR
    WriteRegStr HKCU "${APPS_KEY}" UninstallString '"${UNINSTALLER}"'
    WriteRegStr HKCU "${APPS_KEY}" QuietUninstallString '"${UNINSTALLER}" /S'
    WriteRegDWORD HKCU "${APPS_KEY}" EstimatedSize ${KILOBYTES}
    WriteRegDWORD HKCU "${APPS_KEY}" NoModify 1
    WriteRegDWORD HKCU "${APPS_KEY}" NoRepair 1

    File /r /x access-game.exe "${APP}/*"

    CreateDirectory $SMPROGRAMS
    CreateShortcut "$SMPROGRAMS\$(manual_entry).lnk" "$INSTDIR\$(manual_file)"
    SetOutPath $DOCUMENTS
    CreateShortcut "$SMPROGRAMS\access-game.lnk" "${GAME}"
SectionEnd

Section Uninstall
    SetDetailsPrint none
    !insertmacro WaitUntilGameHasEnded "${GAME}"
    !insertmacro WaitUntilGameHasEnded "${PYTHON}"

    !include "${REMOVALS}"
    Delete "${UNINSTALLER}"
    RMDir $INSTDIR

    ; A later installation in another folder has taken these over.
    ReadRegStr $0 HKCU "${APPS_KEY}" InstallLocation
    ${If} $0 == $INSTDIR
        Delete "$SMPROGRAMS\access-game.lnk"
        Delete "$SMPROGRAMS\${MANUAL_ENTRY_ENGLISH}.lnk"
        Delete "$SMPROGRAMS\${MANUAL_ENTRY_GERMAN}.lnk"
        DeleteRegKey HKCU "${APPS_KEY}"
    ${EndIf}
SectionEnd
