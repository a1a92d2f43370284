"""The form kit: Qt's standard widgets under the style sheet, for pages where text is typed."""
