# The installer. packing.py supplies the ${SETTINGS}.
# It installs for one user, and so needs no administrator. Events and backups lie elsewhere, and are never touched.
Target ${PROCESSOR}-unicode
Name "Tallyroom ${VERSION}"
OutFile "${INSTALLER}"
RequestExecutionLevel user
ManifestDPIAware true
SetCompressor /SOLID lzma
SetCompressorDictSize 64  # enough to see that tallyroom.exe and tallyroom.com are nearly one file
BrandingText " "
InstallDir "$LOCALAPPDATA\Programs\Tallyroom"

VIProductVersion "${VERSION}.0"
VIAddVersionKey ProductName Tallyroom
VIAddVersionKey ProductVersion "${VERSION}"
VIAddVersionKey FileVersion "${VERSION}"
VIAddVersionKey FileDescription "Tallyroom's installer"
VIAddVersionKey LegalCopyright "The Tallyroom authors, under the MIT licence"

!include MUI2.nsh
!include LogicLib.nsh
!define MUI_FINISHPAGE_RUN "$INSTDIR\tallyroom.exe"
!define MUI_ICON "${ICON}"
!define MUI_UNICON "${ICON}"
!define MUI_LICENSEPAGE_BUTTON "&Install"
!define MUI_LICENSEPAGE_TEXT_BOTTOM "Tallyroom will be installed for you alone. Any events and backups stay as they are."
!define MUI_UNCONFIRMPAGE_TEXT_TOP "Tallyroom will be removed. Your events, backups and settings will stay."
!insertmacro MUI_PAGE_LICENSE "${LICENCE}"
!insertmacro MUI_PAGE_INSTFILES
!insertmacro MUI_PAGE_FINISH
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES
!insertmacro MUI_LANGUAGE English

!define LISTED_AS_INSTALLED "Software\Microsoft\Windows\CurrentVersion\Uninstall\Tallyroom"
!define FILE_TYPE "Software\Classes\Tallyroom.Event"
!define FILE_TYPES_HAVE_CHANGED "shell32::SHChangeNotify(i 0x8000000, i 0, p 0, p 0)"

# Windows lets nobody write to a running program, which would otherwise be left with half of its files.
!macro StopIfRunning program
  ${If} ${FileExists} "$INSTDIR\${program}"
    ClearErrors
    FileOpen $0 "$INSTDIR\${program}" a
    ${If} ${Errors}
      MessageBox MB_OK|MB_ICONEXCLAMATION "Tallyroom is running. Close it, and try again." /SD IDOK
      Abort
    ${EndIf}
    FileClose $0
  ${EndIf}
!macroend

# Only what the installer put there: someone may have saved an event beside the program.
!macro RemoveProgram
  !insertmacro StopIfRunning tallyroom.exe
  !insertmacro StopIfRunning tallyroom.com
  ${If} ${FileExists} "$INSTDIR\tallyroom.exe"
    RMDir /r "$INSTDIR\_internal"
    RMDir /r "$INSTDIR\licences"
    RMDir /r "$INSTDIR\manual"
    Delete "$INSTDIR\LICENSE.txt"
    Delete "$INSTDIR\tallyroom.com"
    Delete "$INSTDIR\tallyroom.exe"
  ${EndIf}
!macroend

Section
  !insertmacro RemoveProgram
  SetOutPath $INSTDIR
  File /r "${EVERY_FILE}"
  WriteUninstaller "$INSTDIR\uninstall.exe"

  SetOutPath $DOCUMENTS  # where the shortcut starts the program
  CreateShortcut "$SMPROGRAMS\Tallyroom.lnk" "$INSTDIR\tallyroom.exe"
  CreateShortcut "$SMPROGRAMS\Tallyroom manual.lnk" "$INSTDIR\manual\README.html"

  WriteRegStr HKCU "Software\Classes\.tally" "" Tallyroom.Event
  WriteRegStr HKCU "${FILE_TYPE}" "" "Tallyroom event"
  WriteRegStr HKCU "${FILE_TYPE}\DefaultIcon" "" "$INSTDIR\tallyroom.exe,0"
  WriteRegStr HKCU "${FILE_TYPE}\shell\open\command" "" '"$INSTDIR\tallyroom.exe" "%1"'
  System::Call "${FILE_TYPES_HAVE_CHANGED}"

  WriteRegStr HKCU "${LISTED_AS_INSTALLED}" DisplayName Tallyroom
  WriteRegStr HKCU "${LISTED_AS_INSTALLED}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${LISTED_AS_INSTALLED}" DisplayIcon "$INSTDIR\tallyroom.exe"
  WriteRegStr HKCU "${LISTED_AS_INSTALLED}" Publisher "The Tallyroom authors"
  WriteRegStr HKCU "${LISTED_AS_INSTALLED}" UninstallString '"$INSTDIR\uninstall.exe"'
  WriteRegDWORD HKCU "${LISTED_AS_INSTALLED}" NoModify 1
  WriteRegDWORD HKCU "${LISTED_AS_INSTALLED}" NoRepair 1
SectionEnd

Section Uninstall
  !insertmacro RemoveProgram
  Delete "$SMPROGRAMS\Tallyroom.lnk"
  Delete "$SMPROGRAMS\Tallyroom manual.lnk"
  DeleteRegKey HKCU "Software\Classes\.tally"
  DeleteRegKey HKCU "${FILE_TYPE}"
  System::Call "${FILE_TYPES_HAVE_CHANGED}"
  DeleteRegKey HKCU "${LISTED_AS_INSTALLED}"
  Delete "$INSTDIR\uninstall.exe"
  RMDir $INSTDIR
SectionEnd
