"""Functions from data to a Plotly figure."""
