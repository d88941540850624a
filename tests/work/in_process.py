from legal_tagger_gui.document.errors import UserError


def run_here(job, items, on_news=lambda news: None, in_order=True, cancelled=lambda: False):
    """Like pool.run_all, without the second that each worker takes to start."""
    for item in items:
        if cancelled():
            return
        try:
            yield item, job(on_news, item)
        except UserError as error:
            yield item, error
