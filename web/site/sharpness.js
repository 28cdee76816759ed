// Keeps the canvas sharp. eframe sizes it by `devicePixelContentBoxSize`, which Safari lacks, and which Chromium gets
// wrong while it emulates a device. Where that disagrees with `devicePixelRatio`, the size is computed from the ratio.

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
