"""What a tab shows in place of a document: progress, a failure, or the request for a password."""

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFrame, QLineEdit, QVBoxLayout

from legal_tagger_gui.document.errors import PasswordError
from legal_tagger_gui.gui.naming import progress_text, sentence
from legal_tagger_gui.gui.open_document import OpenDocument
from legal_tagger_gui.gui.theme import icon
from legal_tagger_gui.gui.widgets.plain import button, centred, label
from legal_tagger_gui.gui.words import tr

_WIDTH = 420


class MessagePage(QFrame):
    def __init__(self, opened: OpenDocument) -> None:
        super().__init__()
        self.setObjectName("page")
        self._opened = opened
        self._picture = label()
        self.heading = label(look="heading", wrap=True)
        self.explanation = label(look="muted", wrap=True)
        self.password = QLineEdit(echoMode=QLineEdit.EchoMode.Password)
        self.password.setPlaceholderText(tr("Password"))
        self.password.setAccessibleName(tr("Password"))
        self.password.setFixedWidth(260)
        self.password.returnPressed.connect(self._try_again)
        self.retry = button("", self._try_again, "primary")
        column = QVBoxLayout(self)
        column.setSpacing(12)
        column.addStretch(2)
        for text in (self.heading, self.explanation):
            text.setAlignment(Qt.AlignmentFlag.AlignCenter)
            text.setMaximumWidth(_WIDTH)
        column.addWidget(self._picture, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addLayout(centred(self.heading))
        column.addLayout(centred(self.explanation))
        for widget in (self.password, self.retry):
            column.addWidget(widget, alignment=Qt.AlignmentFlag.AlignHCenter)
        column.addStretch(3)
        opened.progressed.connect(self._follow)
        self._follow()

    def _follow(self) -> None:
        opened, name = self._opened, self._opened.path.name
        locked = isinstance(opened.error, PasswordError)
        if locked:
            picture, heading = "lock", tr("{name} needs a password", name=name)
            wrong = tr("That password is wrong. Try again.")
            explanation = wrong if opened.password else tr("The password is not stored.")
        elif opened.error:
            picture, heading = "warning", tr("{name} could not be opened", name=name)
            explanation = sentence(opened.error)
        else:
            picture, heading = "document", name
            explanation = progress_text(opened.progress) if opened.progress else ""
        self._picture.setPixmap(icon(picture).pixmap(44))
        self.heading.setText(heading)
        self.explanation.setText(explanation)
        self.retry.setText(tr("Open") if locked else tr("Try again"))
        self.retry.setVisible(opened.error is not None)
        self.password.setVisible(locked)
        if locked and self.isVisible():
            self.password.setFocus()

    def _try_again(self) -> None:
        self._opened.password = self.password.text() or self._opened.password
        self.password.clear()
        self._opened.load()
