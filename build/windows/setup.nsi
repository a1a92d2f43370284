; DealerDesk's set-up program. package.py defines VERSION, MUTEX, WORK, FONT and OUTPUT.
; Options: /S (silent), /NODESKTOP, and /D=folder, which comes last and takes no quotes.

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
LangString DataStays ${LANG_ENGLISH} "This removes the program. Your events and backups stay in $LOCALAPPDATA\DealerDesk."
LangString DataStays ${LANG_SIMPCHINESE} "只会删除程序。活动记录和备份仍保留在 $LOCALAPPDATA\DealerDesk。"
LangString DataStays ${LANG_KOREAN} "프로그램만 제거합니다. 행사 기록과 백업은 $LOCALAPPDATA\DealerDesk 폴더에 남습니다."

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

Section Uninstall
  !insertmacro RequireNotRunning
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
