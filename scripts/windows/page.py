"""The frame of each HTML page in the download. A page stands alone, and loads nothing."""

from html import escape

from scripts.windows.steps import HERE


def page(language: str, title: str, main: str, after: str = "") -> str:
    return f"""<!DOCTYPE html>
<html lang="{language}">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{escape(title)}</title>
<style>
{(HERE / "page.css").read_text("utf-8")}</style>
</head>
<body>
<main>
{main}</main>
{after}</body>
</html>
"""
