from legal_tagger_gui.document.errors import UserError


def run_here(job, items, on_news):
    """Like pool.run_all, without the second that each worker takes to start."""
    for item in items:
        try:
            yield item, job(on_news, item)
        except UserError as error:
            yield item, error
