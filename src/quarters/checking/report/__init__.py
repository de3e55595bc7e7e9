"""The HTML report on a class: `page.py` fills in the template, the style and the script here."""
