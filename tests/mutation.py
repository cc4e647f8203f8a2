"""What the tests that damage documents share."""


def places(data):
    """Each value in a document, as its holder and its key or index."""
    if isinstance(data, dict | list):
        for key in list(data) if isinstance(data, dict) else range(len(data)):
            yield data, key
            yield from places(data[key])
