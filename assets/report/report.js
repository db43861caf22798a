const nodes = new Map([...document.querySelectorAll("[data-node]")].map((row) => [row.dataset.node, row]));

for (const element of document.querySelectorAll(".figure")) {
  const { data, layout } = JSON.parse(element.dataset.figure);
  Plotly.newPlot(element, data, layout, { displayModeBar: false, showTips: false });
  element.on("plotly_click", ({ points }) => {
    const row = nodes.get(points[0].customdata);
    if (row) element.nextElementSibling.replaceChildren(row.firstElementChild.cloneNode(true));
  });
}
