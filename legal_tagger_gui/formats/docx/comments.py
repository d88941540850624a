"""Word comments that give the label and key of each mark."""

from collections.abc import Iterable, Sequence

from legal_tagger_gui.document.marks import Mark
from legal_tagger_gui.formats.docx.names import ID, OUR_NAME, RUN, W, add, storable
from legal_tagger_gui.formats.docx.package import Package
from legal_tagger_gui.formats.markup import Element
from legal_tagger_gui.formats.wording import worded

_START, _END, _REFERENCE = W + "commentRangeStart", W + "commentRangeEnd", W + "commentReference"
_TEXT_BOX, _BODY = W + "txbxContent", W + "body"
_PARAGRAPH_ID = "{http://schemas.microsoft.com/office/word/2010/wordml}paraId"


def is_our_comment(comment: Element) -> bool:
    return comment.get(W + "author") == OUR_NAME


def add_comments(package: Package, marked: Iterable[tuple[Mark, Sequence[Element]]]) -> None:
    anchored = [(mark, kept) for mark, runs in marked if (kept := list(filter(_in_body, runs)))]
    if not anchored:
        return
    root = package.linked_or_new("comments")
    package.changed(root)
    for (mark, runs), id in zip(anchored, package.free_ids(), strict=False):
        comment = add(root, "comment", id=id, author=OUR_NAME, initials="LT")
        add(add(add(comment, "p"), "r"), "t").text = storable(_wording(mark))
        first, last = runs[0], _outside_insertion(runs[-1])
        first.addprevious(first.makeelement(_START, {ID: id}))
        reference = last.makeelement(RUN)
        last.addnext(reference)
        add(reference, "commentReference", id=id)
        last.addnext(last.makeelement(_END, {ID: id}))


def remove_comments(package: Package) -> None:
    root = package.linked("comments")
    ours = [] if root is None else list(filter(is_our_comment, root.iterchildren(W + "comment")))
    if root is None or not ours:
        return
    ids = {comment.get(ID) for comment in ours}
    _forget_threads(package, {p.get(_PARAGRAPH_ID) for c in ours for p in c.iter(W + "p")})
    for comment in ours:
        root.remove(comment)
    package.changed(root)
    for story in package.stories():
        for anchor in [a for a in story.iter(_START, _END, _REFERENCE) if a.get(ID) in ids]:
            package.changed(story)
            _remove_anchor(anchor)


def _wording(mark: Mark) -> str:
    key = mark.entity.key if mark.entity else ""
    title = worded(mark.title)
    return f"{title}: {key}" if key else title


def _in_body(run: Element) -> bool:
    """Word allows no comments in headers, footers and text boxes. Notes get none either."""
    holder = next(run.iterancestors(_TEXT_BOX, _BODY), None)
    return holder is not None and holder.tag == _BODY


def _outside_insertion(run: Element) -> Element:
    """Where the comment's reference may follow: not as a part of somebody's tracked insertion."""
    parent = next(run.iterancestors())
    return parent if parent.tag == W + "ins" and run.getnext() is None else run


def _remove_anchor(anchor: Element) -> None:
    parent = next(anchor.iterancestors())
    parent.remove(anchor)
    if parent.tag == RUN and all(element.tag == W + "rPr" for element in parent):
        next(parent.iterancestors()).remove(parent)


def _forget_threads(package: Package, paragraph_ids: set[str | None]) -> None:
    """Once Word has saved a copy, it keeps replies in a further part. They outlive our comment."""
    root = package.linked("commentsExtended")
    if root is None or not (paragraph_ids := paragraph_ids - {None}):
        return
    package.changed(root)
    for entry in list(root):
        for name, paragraph_id in entry.items():
            if paragraph_id in paragraph_ids and str(name).endswith("}paraIdParent"):
                del entry.attrib[name]
            elif paragraph_id in paragraph_ids and str(name).endswith("}paraId"):
                root.remove(entry)
