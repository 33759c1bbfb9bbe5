"""Results as Plotly figures, in plain dictionaries: `plotly.io.show(figure)` draws one.

In the dashboard and in reports, the JavaScript in script/ adds the theme and chooses labels that do
not overlap.
"""
