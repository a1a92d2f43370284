# PyInstaller's recipe for the Windows bundle. `python build/tasks.py installer` prepares dist/work and runs it.
import re
import runpy
from pathlib import Path

from PyInstaller.utils.hooks import collect_data_files, collect_submodules
from PyInstaller.utils.win32 import versioninfo

ROOT = Path(SPECPATH)
WORK = ROOT / "dist" / "work"
APP = ROOT / "app" / "dealerdesk"
DATABASE = ROOT / "database" / "dealerdesk_db"
RESOURCES = ROOT / "resources" / "dealerdesk_resources"
VERSION = runpy.run_path(str(APP / "__init__.py"))["__version__"]

UNUSED = re.compile(
    "|".join(
        (
            r"api-ms-win-|ucrtbase",  # part of Windows 10
            r"opengl32sw|qdirect2d",  # the window is painted in software
            r"qtuiotouch|plugins.(tls|networkinformation)",
            r"plugins.multimedia|(avcodec|avformat|avutil|swresample|swscale)-",  # FFmpeg
            r"qtexttospeech_(?!sapi)",
            r"qpdf|virtualkeyboard|Qt6(Pdf|Qml|Quick|OpenGL)|MultimediaWidgets",  # the rest of PySide6-Addons
            r"qmodernwindowsstyle",  # the style is Fusion
            r"translations.(?!qtbase_(zh_CN|ko)\.qm)",
        )
    ),
    re.IGNORECASE,
)


def modules(package):
    """Commands and pages are imported by name, where PyInstaller cannot see them."""
    files = (file.relative_to(package.parent) for file in package.rglob("*.py"))
    names = (file.with_suffix("").parts for file in files if "migrations" not in file.parts)
    return [".".join(name).removesuffix(".__init__") for name in names if name[-1] != "__main__"]


def data(package, pattern, skip=()):
    files = (file for file in package.glob(pattern) if file.is_file() and file.suffix not in skip)
    return [(str(file), str(file.parent.relative_to(package.parent))) for file in files]


def version_details(file_name):
    numbers = (*map(int, VERSION.split(".")), 0)
    strings = {
        "ProductName": "DealerDesk",
        "FileDescription": "DealerDesk",
        "ProductVersion": VERSION,
        "FileVersion": VERSION,
        "OriginalFilename": file_name,
        "LegalCopyright": "The DealerDesk authors",
    }
    table = versioninfo.StringTable("040904B0", [versioninfo.StringStruct(*item) for item in strings.items()])
    english_unicode = versioninfo.VarStruct("Translation", [0x0409, 1200])
    return versioninfo.VSVersionInfo(
        versioninfo.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [versioninfo.StringFileInfo([table]), versioninfo.VarFileInfo([english_unicode])],
    )


analysis = Analysis(
    [str(ROOT / "build" / "windows" / script) for script in ("entry.py", "probe.py")],
    pathex=[str(package.parent) for package in (APP, DATABASE, RESOURCES)],
    hiddenimports=[
        *modules(APP),
        *modules(DATABASE),
        "anyascii._data",
        # Alembic reads the migrations as files, so their imports are not seen either.
        *collect_submodules("alembic", lambda name: ".testing" not in name),
    ],
    datas=[
        *data(RESOURCES, "**/*", skip=(".py", ".pyc", ".po", ".typed")),
        *collect_data_files("anyascii"),
        *data(DATABASE, "migrations/**/*.py"),
        *((str(font), "dealerdesk_resources/fonts") for font in WORK.glob("*.otf")),
    ],
    excludes=["setuptools", "tkinter"],
)
archive = PYZ(analysis.pure)


def executable(name, *, console, without="probe"):
    return EXE(
        archive,
        [script for script in analysis.scripts if script[0] != without],
        name=name,
        console=console,
        exclude_binaries=True,
        contents_directory="dealerdesk-runtime",
        icon=str(WORK / "dealerdesk.ico"),
        version=version_details(f"{name}.exe"),
        upx=False,
    )


# Not shipped: the check copies it into an installed folder to look at the bundle from inside.
executable("probe", console=True, without="entry")

COLLECT(
    executable("DealerDesk", console=False),
    executable("dealerdesk-cli", console=True),
    [entry for entry in analysis.binaries + analysis.datas if not UNUSED.search(entry[0])],
    name="DealerDesk",
    upx=False,
)
