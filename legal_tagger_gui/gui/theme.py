"""The light and the dark look, the icons and the reading fonts."""

from dataclasses import asdict, dataclass
from functools import cache
from string import Template

from PySide6.QtCore import QSize
from PySide6.QtGui import QColor, QFont, QFontDatabase, QIcon, QPainter, QPalette
from PySide6.QtWidgets import QApplication

from legal_tagger_gui.bundled import RESOURCES


@dataclass(frozen=True, slots=True)
class Theme:
    chrome: str  # tool bar, tab bar and status bar
    panel: str
    desk: str  # around the pages
    paper: str
    text: str
    muted: str
    line: str
    hover: str
    chosen: str
    accent: str
    on_accent: str
    notice: str


LIGHT = Theme(
    chrome="#F4F5F7", panel="#FCFCFD", desk="#E6E8EC", paper="#FFFFFF",
    text="#1D2129", muted="#5F6877", line="#D9DCE2", hover="#E9EBEF",
    chosen="#DEE9FB", accent="#2459B8", on_accent="#FFFFFF", notice="#FFF5D6",
)  # fmt: skip
DARK = Theme(
    chrome="#1E2025", panel="#24272D", desk="#15171A", paper="#272A30",
    text="#E4E6EA", muted="#9FA7B4", line="#383C45", hover="#31353D",
    chosen="#2D3F5E", accent="#86B2F8", on_accent="#10151E", notice="#433A1E",
)  # fmt: skip

_SERIFS = ["Noto Serif", "Noto Serif CJK SC", "Songti SC", "SimSun", "Droid Sans Fallback"]


def current() -> Theme:
    return DARK if QApplication.palette().window().color().lightness() < 128 else LIGHT


def apply(theme: Theme) -> None:
    application = QApplication.instance()
    assert isinstance(application, QApplication)
    role = QPalette.ColorRole
    palette = QPalette(QColor(theme.chrome))
    for roles, colour in (
        ((role.Window, role.AlternateBase), theme.chrome),
        ((role.Base, role.Button, role.ToolTipBase), theme.panel),
        ((role.WindowText, role.Text, role.ButtonText, role.ToolTipText), theme.text),
        ((role.PlaceholderText,), theme.muted),
        ((role.Highlight, role.Link, role.Accent), theme.accent),
        ((role.HighlightedText,), theme.on_accent),
    ):
        for each in roles:
            palette.setColor(each, QColor(colour))
    for each in (role.WindowText, role.Text, role.ButtonText):
        palette.setColor(QPalette.ColorGroup.Disabled, each, faded(theme.text, 0.4))
    application.setPalette(palette)
    sheet = Template((RESOURCES / "window.qss").read_text(encoding="utf-8"))
    icons = (RESOURCES / "icons").as_posix()
    application.setStyleSheet(sheet.substitute(asdict(theme), icons=icons))


def faded(colour: str, opacity: float) -> QColor:
    result = QColor(colour)
    result.setAlphaF(opacity)
    return result


def tint_on_dark(colour: str) -> QColor:
    """A highlight under light text. It is dimmed evenly, so that the paler ones stay paler."""
    return QColor(colour).darker(228)


@cache
def icon(name: str) -> QIcon:
    """The icons are drawn in one grey that stands out from both themes."""
    result = QIcon(str(RESOURCES / "icons" / f"{name}.svg"))
    # Qt's own disabled icon is the brighter one on a dark ground.
    disabled = result.pixmap(QSize(20, 20))
    with QPainter(disabled) as painter:
        painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
        painter.fillRect(disabled.rect(), faded(LIGHT.text, 0.35))
    result.addPixmap(disabled, QIcon.Mode.Disabled)
    return result


def reading_font(pixels: float) -> QFont:
    _load_fonts()
    font = QFont(_SERIFS)
    font.setPixelSize(max(round(pixels), 1))
    font.setHintingPreference(QFont.HintingPreference.PreferVerticalHinting)
    return font


def interface_font(scale: float = 1.0, bold: bool = False) -> QFont:
    font = QApplication.font()
    font.setPointSizeF(font.pointSizeF() * scale)
    font.setWeight(QFont.Weight.DemiBold if bold else QFont.Weight.Normal)
    return font


@cache
def _load_fonts() -> None:
    """The fonts of the exports, so that Chinese shows on a system that has no font for it."""
    for pattern in ("NotoSerif-*.ttf", "Droid*.ttf"):
        for path in (RESOURCES / "fonts").glob(pattern):
            QFontDatabase.addApplicationFont(str(path))
