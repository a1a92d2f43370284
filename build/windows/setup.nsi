; DealerDesk's set-up program. package.py defines VERSION, MUTEX, WORK, FONT and OUTPUT.
; Options: /S (silent), /NODESKTOP, and /D=folder, which comes last and takes no quotes.
; The uninstaller takes /S, and /ERASE to erase the events too if another copy of each is in reach.

; Debian's NSIS has a 64-bit stub, which runs without 32-bit Wine. NSIS for Windows has only the 32-bit one.
!if /FileExists "${NSISDIR}\Stubs\lzma_solid-amd64-unicode"
  Target amd64-unicode
!else
  Target x86-unicode
!endif
SetCompressor /SOLID lzma
; Large enough that the second executable, nearly a copy of the first, costs nothing.
SetCompressorDictSize 16

!include FileFunc.nsh
!include LogicLib.nsh
!include MUI2.nsh
!include Sections.nsh
!include WinVer.nsh
!include x64.nsh

!define KEY "Software\Microsoft\Windows\CurrentVersion\Uninstall\DealerDesk"
!define PROGRAM "$INSTDIR\DealerDesk.exe"
!define RUNTIME "$INSTDIR\dealerdesk-runtime"
!define FONT_FOLDER "dealerdesk-runtime\dealerdesk_resources\fonts"
; Version 1809, the oldest that Qt 6 runs on.
!define OLDEST_BUILD 17763
!define STATUS_RUNNING 3
!define STATUS_NOT_WRITABLE 4
!define STATUS_OLD_WINDOWS 5
!define STATUS_NOT_ERASED 6
!define DATA "$LOCALAPPDATA\DealerDesk"

Name DealerDesk
OutFile "${OUTPUT}"
BrandingText "DealerDesk ${VERSION}"
RequestExecutionLevel user
ManifestDPIAware true
AllowSkipFiles off
InstallDir "$LOCALAPPDATA\Programs\DealerDesk"
InstallDirRegKey HKCU "${KEY}" InstallLocation

VIProductVersion "${VERSION}.0"
VIAddVersionKey /LANG=0 ProductName DealerDesk
VIAddVersionKey /LANG=0 ProductVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileVersion "${VERSION}"
VIAddVersionKey /LANG=0 FileDescription "DealerDesk Setup"
VIAddVersionKey /LANG=0 LegalCopyright "The DealerDesk authors"

Var InstalledFolder

!define MUI_ICON "${WORK}\dealerdesk.ico"
!define MUI_UNICON "${WORK}\dealerdesk.ico"
!define MUI_WELCOMEFINISHPAGE_BITMAP "${WORK}\wizard.bmp"
!define MUI_LANGDLL_ALLLANGUAGES
!define MUI_LANGDLL_ALWAYSSHOW
!define MUI_LANGDLL_WINDOWTITLE DealerDesk
!define MUI_LANGDLL_INFO "Language · 语言 · 언어"
!define MUI_LANGDLL_REGISTRY_ROOT HKCU
!define MUI_LANGDLL_REGISTRY_KEY "${KEY}"
!define MUI_LANGDLL_REGISTRY_VALUENAME SetupLanguage

!define MUI_WELCOMEPAGE_TEXT "$(Welcome)"
!insertmacro MUI_PAGE_WELCOME
!define MUI_COMPONENTSPAGE_NODESC
!insertmacro MUI_PAGE_COMPONENTS
!define MUI_PAGE_CUSTOMFUNCTION_PRE SkipFolderOnUpgrade
!define MUI_PAGE_CUSTOMFUNCTION_LEAVE RequireWritableFolder
!insertmacro MUI_PAGE_DIRECTORY
!insertmacro MUI_PAGE_INSTFILES
!define MUI_FINISHPAGE_RUN "${PROGRAM}"
!define MUI_FINISHPAGE_NOREBOOTSUPPORT
!insertmacro MUI_PAGE_FINISH
!define MUI_UNCONFIRMPAGE_TEXT_TOP "$(DataStays)"
!insertmacro MUI_UNPAGE_CONFIRM
!insertmacro MUI_UNPAGE_INSTFILES

!insertmacro MUI_LANGUAGE English
!insertmacro MUI_LANGUAGE SimpChinese
!insertmacro MUI_LANGUAGE Korean
!insertmacro MUI_RESERVEFILE_LANGDLL
; The running-copy check must not wait for the whole solid archive to unpack.
ReserveFile /plugin System.dll

LangString LanguageCode ${LANG_ENGLISH} en
LangString LanguageCode ${LANG_SIMPCHINESE} zh_CN
LangString LanguageCode ${LANG_KOREAN} ko
LangString Welcome ${LANG_ENGLISH} "This installs DealerDesk ${VERSION} for your Windows account. It needs no administrator rights and no network.$\r$\n$\r$\nEvents already recorded on this laptop are kept."
LangString Welcome ${LANG_SIMPCHINESE} "即将为当前 Windows 账户安装 DealerDesk ${VERSION}，无需管理员权限，也无需联网。$\r$\n$\r$\n这台电脑上已有的活动记录会保留。"
LangString Welcome ${LANG_KOREAN} "현재 Windows 계정에 DealerDesk ${VERSION} 버전을 설치합니다. 관리자 권한과 네트워크는 필요하지 않습니다.$\r$\n$\r$\n이 노트북에 기록된 행사는 그대로 유지됩니다."
LangString DesktopShortcut ${LANG_ENGLISH} "Desktop shortcut"
LangString DesktopShortcut ${LANG_SIMPCHINESE} "桌面快捷方式"
LangString DesktopShortcut ${LANG_KOREAN} "바탕 화면 바로 가기"
LangString Running ${LANG_ENGLISH} "DealerDesk is running. Close it, then choose Retry."
LangString Running ${LANG_SIMPCHINESE} "DealerDesk 正在运行。请先关闭它，再点击“重试”。"
LangString Running ${LANG_KOREAN} "DealerDesk가 실행 중입니다. 종료한 뒤 [다시 시도]를 누르세요."
LangString NotWritable ${LANG_ENGLISH} "Your account cannot write to $INSTDIR. Choose another folder."
LangString NotWritable ${LANG_SIMPCHINESE} "当前账户无法写入 $INSTDIR。请选择其他文件夹。"
LangString NotWritable ${LANG_KOREAN} "현재 계정으로는 $INSTDIR 폴더에 쓸 수 없습니다. 다른 폴더를 선택하세요."
LangString OldWindows ${LANG_ENGLISH} "DealerDesk needs 64-bit Windows 10 (version 1809 or later) or Windows 11."
LangString OldWindows ${LANG_SIMPCHINESE} "DealerDesk 需要 64 位 Windows 10（1809 或更高版本）或 Windows 11。"
LangString OldWindows ${LANG_KOREAN} "DealerDesk를 사용하려면 64비트 Windows 10(버전 1809 이상) 또는 Windows 11이 필요합니다."
LangString DataStays ${LANG_ENGLISH} "This removes the program. Your events and backups stay in ${DATA} unless you choose to erase them next."
LangString DataStays ${LANG_SIMPCHINESE} "即将删除程序。除非在下一步选择清除，否则活动记录和备份仍保留在 ${DATA}。"
LangString DataStays ${LANG_KOREAN} "프로그램을 제거합니다. 다음 단계에서 지우기를 선택하지 않으면 행사 기록과 백업은 ${DATA} 폴더에 남습니다."
LangString AskToErase ${LANG_ENGLISH} "Erase the events on this laptop too, with their guests' names?$\r$\n$\r$\nPut the event's stick in first. DealerDesk checks that it has every record."
LangString AskToErase ${LANG_SIMPCHINESE} "是否同时清除这台电脑上的活动和客人姓名？$\r$\n$\r$\n请先插入活动的 U 盘，DealerDesk 会检查其中是否有全部记录。"
LangString AskToErase ${LANG_KOREAN} "이 노트북의 행사와 고객 이름도 지울까요?$\r$\n$\r$\n먼저 행사 USB를 꽂으세요. 모든 기록이 들어 있는지 DealerDesk가 확인합니다."
LangString NoOtherCopy ${LANG_ENGLISH} "Another copy of every record, or the second folder, was not found. What is erased may be lost for good. Erase anyway?"
LangString NoOtherCopy ${LANG_SIMPCHINESE} "找不到包含全部记录的其他副本，或找不到第二备份位置。清除后可能永远无法恢复。仍要清除吗？"
LangString NoOtherCopy ${LANG_KOREAN} "모든 기록이 담긴 다른 사본이나 두 번째 폴더를 찾지 못했습니다. 지우면 영영 되돌리지 못할 수 있습니다. 그래도 지울까요?"
LangString NotErased ${LANG_ENGLISH} "The events are still on this laptop, and DealerDesk has not been removed."
LangString NotErased ${LANG_SIMPCHINESE} "活动仍在这台电脑上，DealerDesk 也未删除。"
LangString NotErased ${LANG_KOREAN} "행사가 아직 이 노트북에 있으며 DealerDesk도 제거하지 않았습니다."

; Sets $1 if the executable is in use: Windows will not open a running one for writing.
!macro NoteIfInUse PATH
  ${If} ${FileExists} "${PATH}"
    ClearErrors
    FileOpen $0 "${PATH}" a
    ${If} ${Errors}
      StrCpy $1 running
    ${Else}
      FileClose $0
    ${EndIf}
  ${EndIf}
!macroend

; A window holds the mutex. A command such as `record` holds only its executable.
!macro RequireNotRunning
  ${Do}
    StrCpy $1 ""
    System::Call 'kernel32::OpenMutexW(i 0x100000, i 0, w "${MUTEX}") p .r0'
    ${If} $0 P<> 0
      System::Call 'kernel32::CloseHandle(p r0)'
      StrCpy $1 running
    ${EndIf}
    !insertmacro NoteIfInUse "${PROGRAM}"
    !insertmacro NoteIfInUse "$INSTDIR\dealerdesk-cli.exe"
    ${IfThen} $1 == "" ${|} ${Break} ${|}
    ${IfNot} ${Cmd} `MessageBox MB_RETRYCANCEL|MB_ICONEXCLAMATION "$(Running)" /SD IDCANCEL IDRETRY`
      SetErrorLevel ${STATUS_RUNNING}
      Quit
    ${EndIf}
  ${Loop}
!macroend

Function SkipFolderOnUpgrade
  ${If} $INSTDIR == $InstalledFolder
  ${AndIf} ${FileExists} "${PROGRAM}"
    Abort
  ${EndIf}
FunctionEnd

Function RequireWritableFolder
  ClearErrors
  CreateDirectory $INSTDIR
  GetTempFileName $0 $INSTDIR
  ${If} ${Errors}
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(NotWritable)" /SD IDOK
    ${IfThen} ${Silent} ${|} SetErrorLevel ${STATUS_NOT_WRITABLE} ${|}
    Abort
  ${EndIf}
  Delete $0
FunctionEnd

Section DealerDesk ProgramSection
  SectionIn RO
  ${IfNot} ${AtLeastWin10}
  ${OrIfNot} ${AtLeastBuild} ${OLDEST_BUILD}
  ${OrIfNot} ${RunningX64}
    MessageBox MB_OK|MB_ICONSTOP "$(OldWindows)" /SD IDOK
    SetErrorLevel ${STATUS_OLD_WINDOWS}
    Quit
  ${EndIf}
  Call RequireWritableFolder
  !insertmacro RequireNotRunning

  ; Everything that differs between versions is in this folder, so an upgrade leaves nothing stale.
  RMDir /r "${RUNTIME}"
  SetOutPath $INSTDIR
  File /r /x "${FONT}" "${WORK}\DealerDesk\*"
  ; The program loads this font at each start, so it is only for a Windows that has lost its own.
  !if /FileExists "${WORK}\${FONT}"
    ${IfNot} ${FileExists} "$FONTS\msyh.ttc"
    ${OrIfNot} ${FileExists} "$FONTS\malgun.ttf"
      SetOutPath "$INSTDIR\${FONT_FOLDER}"
      File "${WORK}\${FONT}"
      SetOutPath $INSTDIR
    ${EndIf}
  !endif
  WriteUninstaller "$INSTDIR\Uninstall.exe"
  CreateShortcut "$SMPROGRAMS\DealerDesk.lnk" "${PROGRAM}"
  ; The program first opens in the language that was chosen here.
  ${IfNot} ${Silent}
  ${AndIfNot} ${FileExists} "${DATA}\settings.json"
    CreateDirectory "${DATA}"
    FileOpen $0 "${DATA}\settings.json" w
    FileWrite $0 '{"language": "$(LanguageCode)"}'
    FileClose $0
  ${EndIf}

  WriteRegStr HKCU "${KEY}" DisplayName DealerDesk
  WriteRegStr HKCU "${KEY}" DisplayVersion "${VERSION}"
  WriteRegStr HKCU "${KEY}" DisplayIcon "${PROGRAM}"
  WriteRegStr HKCU "${KEY}" Publisher DealerDesk
  WriteRegStr HKCU "${KEY}" InstallLocation $INSTDIR
  WriteRegStr HKCU "${KEY}" UninstallString '"$INSTDIR\Uninstall.exe"'
  WriteRegStr HKCU "${KEY}" QuietUninstallString '"$INSTDIR\Uninstall.exe" /S'
  WriteRegStr HKCU "${KEY}" SetupLanguage $LANGUAGE
  WriteRegDWORD HKCU "${KEY}" NoModify 1
  WriteRegDWORD HKCU "${KEY}" NoRepair 1
  SectionGetSize ${ProgramSection} $0
  WriteRegDWORD HKCU "${KEY}" EstimatedSize $0
SectionEnd

Section "$(DesktopShortcut)" DesktopSection
  CreateShortcut "$DESKTOP\DealerDesk.lnk" "${PROGRAM}"
SectionEnd

Function .onInit
  !insertmacro MUI_LANGDLL_DISPLAY
  ReadRegStr $InstalledFolder HKCU "${KEY}" InstallLocation
  ; NSIS drops a /D= folder that cannot exist, and would install somewhere else without a word.
  System::Call 'kernel32::GetCommandLineW() w .r0'
  ${GetOptions} $0 /D= $1
  ${IfThen} $1 != "" ${|} StrCpy $INSTDIR $1 ${|}
  ; An upgrade does not bring back a shortcut that was declined or deleted.
  ${If} $InstalledFolder != ""
  ${AndIfNot} ${FileExists} "$DESKTOP\DealerDesk.lnk"
    !insertmacro UnselectSection ${DesktopSection}
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /NODESKTOP $1
  ${IfNot} ${Errors}
    !insertmacro UnselectSection ${DesktopSection}
  ${EndIf}
FunctionEnd

; The program does the erasing, since only it can check for another copy and find the second folder.
Function un.OfferToErase
  ${IfNot} ${FileExists} "${DATA}\event-*"
  ${AndIfNot} ${FileExists} "${DATA}\backups\*.dealerdesk"
    Return
  ${EndIf}
  ${GetParameters} $0
  ClearErrors
  ${GetOptions} $0 /ERASE $1
  ${If} ${Errors}
    ${IfNot} ${Cmd} `MessageBox MB_YESNO|MB_ICONQUESTION|MB_DEFBUTTON2 "$(AskToErase)" /SD IDNO IDYES`
      Return
    ${EndIf}
  ${EndIf}
  StrCpy $0 failed
  ExecWait '"$INSTDIR\dealerdesk-cli.exe" erase --all' $0
  ${If} $0 != 0
    ${If} ${Cmd} `MessageBox MB_YESNO|MB_ICONEXCLAMATION|MB_DEFBUTTON2 "$(NoOtherCopy)" /SD IDNO IDYES`
      ExecWait '"$INSTDIR\dealerdesk-cli.exe" erase --all --anyway' $0
    ${EndIf}
  ${EndIf}
  ${If} $0 != 0
    ; The program stays, so that erasing can be tried again.
    MessageBox MB_OK|MB_ICONEXCLAMATION "$(NotErased)" /SD IDOK
    SetErrorLevel ${STATUS_NOT_ERASED}
    Quit
  ${EndIf}
  RMDir /r "${DATA}"
FunctionEnd

Section Uninstall
  !insertmacro RequireNotRunning
  Call un.OfferToErase
  !include "${WORK}\remove.nsh"
  Delete "$INSTDIR\Uninstall.exe"
  RMDir $INSTDIR
  ; The shortcuts and the entry under Apps belong to whichever copy was installed last.
  ReadRegStr $InstalledFolder HKCU "${KEY}" InstallLocation
  ${If} $InstalledFolder == $INSTDIR
    Delete "$SMPROGRAMS\DealerDesk.lnk"
    Delete "$DESKTOP\DealerDesk.lnk"
    DeleteRegKey HKCU "${KEY}"
  ${EndIf}
SectionEnd

Function un.onInit
  !insertmacro MUI_UNGETLANGUAGE
FunctionEnd
