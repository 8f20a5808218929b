// How each form of shape is outlined, in pixels of its picture.
export function cornersOf({ points: [[x, y], [tipX, tipY]], width }) {
  const scale = width / 2 / (Math.hypot(tipX - x, tipY - y) || 1);
  const [across, down] = [(tipY - y) * scale, (x - tipX) * scale];
  return [[x - across, y - down], [x + across, y + down], [tipX + across, tipY + down], [tipX - across, tipY - down]];
}

const ring = ([x, y], radius) => `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0`;

export function pathOf(shape, form, pictureWidth) {
  const [first, second] = shape.points;
  if (form === "box") return `M${first}H${second[0]}V${second[1]}H${first[0]}Z`;
  if (form === "arm") return `M${cornersOf(shape).join("L")}Z${ring(first, shape.width / 2)}`;
  return second ? `M${shape.points.join("L")}` : ring(first, pictureWidth / (form === "point" ? 120 : 500));
}
