"""Results as Plotly figures, in plain dictionaries: `plotly.io.show(figure)` draws one.

In the dashboard and in reports, draw.js adds the theme and chooses labels that do not overlap.
"""
