// The rectangle between a map's axes, and the conversion between its pixels and the data's units.
// Pixels count from the top left corner. All points are {x, y}.

export class Frame {
  // `plot` is an element in which Plotly has drawn; `layout` gives the ranges of the axes.
  constructor(plot, layout) {
    // Plotly has no public way to ask for this size.
    this.width = plot._fullLayout._size.w;
    this.height = plot._fullLayout._size.h;
    [this.left, this.right] = layout.xaxis.range;
    [this.bottom, this.top] = layout.yaxis.range;
  }

  toPixels({ x, y }) {
    return {
      x: ((x - this.left) / (this.right - this.left)) * this.width,
      y: ((this.top - y) / (this.top - this.bottom)) * this.height,
    };
  }

  toData({ x, y }) {
    return {
      x: this.left + (x / this.width) * (this.right - this.left),
      y: this.top - (y / this.height) * (this.top - this.bottom),
    };
  }

  containsPixel({ x, y }) {
    return x >= 0 && x <= this.width && y >= 0 && y <= this.height;
  }
}
