"""Typesets the books for the preview, and lists their pages."""

from dataclasses import replace
from typing import NamedTuple

import pypdfium2

from generator.books.all_books import Books
from generator.diagnostics import plural
from generator.faces.fingerprint import digest
from generator.pipeline.credit import used_outside_books
from generator.pipeline.proof import Proof, write_books
from generator.preview.pictures import Sources, page_sources
from generator.preview.pieces import Plain


class TypesetBooks(NamedTuple):
    documents: list[Plain]
    sources: Sources


def with_books(proof: Proof) -> Proof:
    """Add the books to a proof, and wait until they are typeset."""
    books = write_books(proof.context)
    books.picture(proof.components, used_outside_books(proof.context, proof.components, write_books))
    books.wait()
    return replace(proof, books=books)


def pages_of_books(books: Books) -> TypesetBooks:
    shown = TypesetBooks([], {})
    for name, pdf in books.files(for_printing=False).items():
        if name.endswith(".pdf"):
            pages, stem = [], f"page{digest(pdf)}"
            for source in page_sources(pdf):
                key = f"{stem}{source.number}"
                shown.sources[key] = source
                pages.append({"key": key, "label": f"Page {source.number + 1}", **source.size._asdict()})
            about, words = plural(len(pages), "page"), "" if name == "rules.pdf" else _words(pdf)
            shown.documents.append({"name": name, "about": about, "pages": pages, "words": words})
    return shown


def _words(pdf: bytes) -> str:
    """Give a handout's title and text, for the search."""
    with pypdfium2.PdfDocument(pdf) as document:
        texts = [page.get_textpage().get_text_bounded() for page in document]
        return " ".join([document.get_metadata_value("Title"), *texts])
