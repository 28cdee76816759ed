// eframe gives the canvas as many pixels as `devicePixelContentBoxSize` says. Safari lacks that, and Chromium gives the
// real screen's while it imitates a device, so it is worked out wherever it does not fit the pixel ratio.

const PROPERTY = "devicePixelContentBoxSize";
const nativeGetter = Object.getOwnPropertyDescriptor(ResizeObserverEntry.prototype, PROPERTY)?.get;

Object.defineProperty(ResizeObserverEntry.prototype, PROPERTY, {
  /** @this {ResizeObserverEntry} */
  get() {
    const { width, height } = this.contentRect;
    const [inlineSize, blockSize] = [Math.round(width * devicePixelRatio), Math.round(height * devicePixelRatio)];
    const sizes = nativeGetter?.call(this);
    if (Math.abs(sizes?.[0].inlineSize - inlineSize) <= 1) return sizes;
    return [Object.setPrototypeOf({ inlineSize, blockSize }, ResizeObserverSize.prototype)];
  },
});
