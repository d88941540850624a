"""The choice of theme and of the interface's language. Both follow the system at first."""

from collections.abc import Callable, Mapping
from functools import cache, partial

from PySide6.QtCore import QLibraryInfo, QLocale, QSettings, Qt, QTranslator
from PySide6.QtGui import QActionGroup
from PySide6.QtWidgets import QApplication, QMenu

from legal_tagger_gui.gui import theme
from legal_tagger_gui.gui.widgets.plain import tell
from legal_tagger_gui.gui.window import Window
from legal_tagger_gui.gui.words import tr, use_language

_LANGUAGES = {"en": "English", "tr": "Türkçe", "it": "Italiano", "zh": "中文"}


def prepare(settings: QSettings) -> None:
    """Called before any widget exists."""
    preferred = (name[:2] for name in QLocale.system().uiLanguages())
    language = str(settings.value("language", "")) or next(
        (code for code in preferred if code in _LANGUAGES), "en"
    )
    use_language(language)
    QLocale.setDefault(QLocale(language))
    folder = QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath)
    if _qt_words().load(QLocale(language), "qtbase", "_", folder):
        QApplication.installTranslator(_qt_words())
    _apply_theme(settings)


def install(window: Window) -> None:
    settings = window.services.settings
    system = {"": tr("Same as the system")}
    themes = system | {"light": tr("Light"), "dark": tr("Dark")}
    restart = partial(tell, window, tr("The language changes when Legal Tagger next starts."))
    window.add_to_menu(
        "view",
        _setting_menu(window, tr("Theme"), "theme", themes, partial(_apply_theme, settings)),
        _setting_menu(window, tr("Interface language"), "language", system | _LANGUAGES, restart),
    )
    QApplication.styleHints().colorSchemeChanged.connect(lambda: _apply_theme(settings))


@cache
def _qt_words() -> QTranslator:
    """For Qt's own buttons and dialogs."""
    return QTranslator(QApplication.instance())


def _apply_theme(settings: QSettings) -> None:
    system_is_dark = QApplication.styleHints().colorScheme() == Qt.ColorScheme.Dark
    choice = settings.value("theme", "") or ("dark" if system_is_dark else "light")
    theme.apply(theme.DARK if choice == "dark" else theme.LIGHT)


def _setting_menu(
    window: Window, title: str, key: str, choices: Mapping[str, str], changed: Callable[[], object]
) -> QMenu:
    settings, menu = window.services.settings, QMenu(title, window)
    group = QActionGroup(menu)

    def choose(value: str) -> None:
        settings.setValue(key, value)
        changed()

    for value, text in choices.items():
        action = group.addAction(window.command(text, partial(choose, value)))
        action.setCheckable(True)
        action.setChecked(settings.value(key, "") == value)
    menu.addActions(group.actions())
    return menu
