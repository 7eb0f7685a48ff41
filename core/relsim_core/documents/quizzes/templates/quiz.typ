// The worksheet and its key. `pdf.py` passes the quiz as JSON.
#let quiz = json(bytes(sys.inputs.quiz))
#let title = if quiz.is_key { quiz.title + ": key" } else { quiz.title }
#let muted(body) = text(fill: luma(90), size: 9pt, weight: "regular", body)

#set document(title: title)
#set text(size: 11pt, lang: "en")
// The margins leave room on US Letter too.
#set page(paper: "a4", margin: (x: 20mm, top: 18mm, bottom: 30mm), footer: context muted[
  #title #h(1fr) #counter(page).display("1 of 1", both: true)
])
// A very long word may break anywhere, rather than run off the page.
#show regex("\S{26,}"): word => word.text.clusters().map(box).join()
// Each word of a pair is set by itself, so that right-to-left words keep the pair's order.
#let pair(words) = words.map(word => "\u{2068}" + word + "\u{2069}").join(" : ")

#let stem-line(number, question) = text(weight: "bold")[
  #number. #h(2pt) #pair(question.stem)
  #if question.is_machine_made [#h(4pt) #muted[machine-made]]
]

#let blank(number, question) = block(breakable: false, below: 16pt, {
  stem-line(number, question)
  v(-3pt)
  grid(
    columns: (14pt, 12pt, 16pt, 1fr),
    row-gutter: 7pt,
    ..question.choices.map(choice => (
      [], circle(radius: 3.6pt, stroke: 0.6pt), choice.letter, pair(choice.pair),
    )).flatten(),
  )
})

#let solved(number, question) = block(breakable: question.choices.len() > 8, below: 16pt, {
  stem-line(number, question)
  block(above: 7pt, below: 6pt, emph(question.hint))
  if question.note != "" { block(above: 7pt, below: 6pt, strong(question.note)) }
  set text(size: 9.5pt)
  table(
    columns: (auto, 27%, 1fr),
    stroke: none,
    inset: (x: 4pt, y: 3pt),
    fill: (_, row) => if row == question.answer { luma(230) },
    ..question.choices.zip(question.reasons).enumerate().map(((place, (choice, reason))) => {
      let weight = if place == question.answer { "bold" } else { "regular" }
      (
        text(weight: weight, choice.letter),
        text(weight: weight, pair(choice.pair)),
        [#reason.sentence #muted(reason.why)],
      )
    }).flatten(),
  )
})

#let short-answer(number, question) = box({
  let letter = if question.answer == none { "none" } else {
    question.choices.at(question.answer).letter
  }
  [#number. *#letter*]
  if not question.has_key and question.answer != none { muted[ (model's pick)] }
})

#let numbered(layout) = quiz.questions.enumerate(start: 1).map(each => layout(..each))

= #title
#v(8pt)
#if quiz.is_key [
  #numbered(short-answer).join(h(14pt, weak: true))

  #muted[
    Each question is followed by the model's bridge, and by each choice put into that bridge.
    These sentences are the model's reading, and can be wrong.
  ]
  #v(8pt)
  #numbered(solved).join()
] else [
  #grid(
    columns: (auto, 2fr, auto, 1fr),
    column-gutter: 6pt,
    align: bottom,
    [Name], line(length: 100%, stroke: 0.5pt), [Date], line(length: 100%, stroke: 0.5pt),
  )
  For each pair in bold, mark the choice whose words are related in the same way, in the same order.
  #v(6pt)
  #grid(columns: (1fr, 1fr), column-gutter: 18pt, row-gutter: 18pt, ..numbered(blank))
]
