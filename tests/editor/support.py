def edit(path, old, new):
    """Saves as many editors do: a new file that is renamed over the old one."""
    text = path.read_text(encoding="utf-8")
    assert old in text
    draft = path.with_name(".saving")
    draft.write_text(text.replace(old, new), encoding="utf-8")
    draft.replace(path)


def write(path, text):
    path.parent.mkdir(exist_ok=True)
    path.write_text(text, encoding="utf-8")
    return path


def catalogue(game, cook="Wer kocht am besten?"):
    header = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\nLanguage: de\\n"\n\n'
    entry = f'msgctxt "cards/questions/cook/text"\nmsgid "Who is the best cook?"\nmsgstr "{cook}"\n'
    return write(game / "locales" / "de.po", header + entry)
