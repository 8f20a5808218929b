#let data = json("report.json")
#let (ink, muted, rule, wash, accent) = (rgb("14202e"), rgb("4f5d6e"), rgb("d8dee6"), rgb("eaeef3"), rgb("0b57c2"))
// The font has one weight.
#let heavy(body) = text(stroke: 0.022em + ink, body)
// A long word may break anywhere, or it would run out of its cell.
#let plain(body) = {
  show regex("[^\s]{18,}"): word => word.text.clusters().map(box).join()
  body
}

#set document(title: data.title)
#set text(font: ("Noto Sans CJK SC", "Libertinus Serif", "DejaVu Sans Mono"), size: 8.5pt, fill: ink, lang: data.language)
#set page(paper: "a4", margin: (x: 16mm, y: 18mm), footer: context text(size: 7pt, fill: muted, grid(
  columns: (1fr, auto), column-gutter: 4mm, data.title, counter(page).display(),
)))
#show heading: it => block(above: 7mm, below: 3mm, sticky: true, text(size: 12.5pt, heavy(it.body)))
#set table(stroke: (x, y) => (bottom: 0.4pt + rule), inset: (x: 1.4mm, y: 1.5mm))

#counter(page).update(data.first_page)

#if data.first_page == 1 [
  #text(size: 17pt, heavy(plain(data.title)))
  #line(length: 100%, stroke: 1.5pt + rgb("ffc21a"))
  #grid(columns: (auto, 1fr), gutter: 2.2mm, ..data.facts.map(((label, value)) => (text(fill: muted, label), plain(value))).flatten())
  #text(fill: muted, data.words.proof + " " + data.words.pictures)

  #heading(data.words.summary)
  #let figures(lines) = table(columns: (1fr, auto, auto), align: (left, right, left), ..lines.map(one => (
    if one.out_of == none { heavy(one.label) } else { pad(left: 3mm, one.label) },
    str(one.value),
    text(fill: muted, one.share),
  )).flatten())
  #let half = data.summary.position(one => one.key == "permits")
  #grid(columns: (1fr, 1fr), gutter: 6mm, figures(data.summary.slice(0, half)), figures(data.summary.slice(half)))

  #if data.by_kind.len() > 0 {
    heading(data.words.trends)
    let most = calc.max(1, ..data.by_time.map(one => one.value))
    let count = data.by_time.len()
    let every = calc.ceil(count / 8)
    block(breakable: false, grid(
      columns: (calc.min(22, 178 / count) * 1mm,) * count, row-gutter: 1.2mm, align: center + bottom,
      ..data.by_time.map(one => grid.cell(stroke: (bottom: 0.5pt + muted), stack(
        spacing: 1mm,
        if one.value > 0 and count <= 62 { text(size: 6pt, str(one.value)) },
        rect(width: 76%, height: 26mm * one.value / most, fill: accent),
      ))),
      ..data.by_time.enumerate().map(((index, one)) => if calc.rem(index, every) == 0 {
        box(width: 0pt, align(center, box(width: 20mm, text(size: 6pt, fill: muted, one.label))))
      }),
    ))
    table(columns: (auto, 1fr, auto, auto), align: (left, horizon, right, left), ..data.by_kind.map(one => (
      one.label, rect(width: 100% * one.value / one.out_of, height: 2.4mm, fill: accent), str(one.value), text(fill: muted, one.share),
    )).flatten())
  }
]

#let violation(row) = block(breakable: false, width: 100%, inset: (y: 2mm), above: 0pt, below: 0pt, stroke: (bottom: 0.4pt + rule), grid(
  columns: (46mm, 1fr), column-gutter: 4mm,
  if row.picture != "" { image(row.picture, width: 46mm, height: 32mm, fit: "contain") }
  else if row.had_picture { rect(width: 100%, fill: wash, inset: 3mm, text(fill: muted, data.words.gone)) },
  {
    let (when, what, where, who, state, details) = row.cells
    grid(columns: (1fr, auto), heavy(what), box(fill: wash, outset: 1mm, radius: 1mm, state))
    block(above: 2mm, plain((when, where, who).filter(one => one != "").join(" · ")))
    if details != "" { block(above: 2mm, plain(details)) }
    block(above: 2mm, text(size: 6.5pt, fill: muted, row.id))
  },
))

#for section in data.sections {
  if not section.continued {
    heading(section.title + " (" + str(section.count) + ")")
    if section.remark != "" { block(text(fill: muted, section.remark)) }
  }
  if section.key == "violations" { section.rows.map(violation).join() }
  else if section.rows.len() > 0 {
    set text(size: 7.5pt)
    let used = range(6).filter(column => section.rows.any(row => row.cells.at(column) != ""))
    table(
      columns: used.map(column => (21mm, 3fr, 1.9fr, 2.3fr, 2fr, 5fr).at(column)),
      table.header(..used.map(column => table.cell(fill: wash, data.headings.at(column)))),
      ..section.rows.map(row => used.map(column => plain(row.cells.at(column)))).flatten(),
    )
  }
}
