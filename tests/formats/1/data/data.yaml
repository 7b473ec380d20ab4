script: helpers.lua
front: front.yaml
groups:
  comma-csv: {from: comma.csv}
  semicolon-csv: {from: semicolon.csv}
  tab-tsv: {from: tab.tsv}
  tab-txt: {from: tab.txt}
  sep-bar-csv: {from: sep-bar.csv}
  sep-quoted-csv: {from: sep-quoted.csv}
  bom-csv: {from: bom.csv}
  two-boms-csv: {from: two-boms.csv}
  crlf-csv: {from: crlf.csv}
  cr-csv: {from: cr.csv}
  crcrlf-csv: {from: crcrlf.csv}
  utf16le-csv: {from: utf16le.csv, front: blank.yaml}
  utf16le-bom-csv: {from: utf16le-bom.csv, front: blank.yaml}
  utf16be-csv: {from: utf16be.csv, front: blank.yaml}
  utf16be-bom-csv: {from: utf16be-bom.csv, front: blank.yaml}
  utf16le-sep-csv: {from: utf16le-sep.csv}
  windows-1252-csv: {from: windows-1252.csv}
  windows-1252-all-csv: {from: windows-1252-all.csv, front: blank.yaml}
  titles-csv: {from: titles.csv}
  one-column-csv: {from: one-column.csv}
  no-header-csv: {from: no-header.csv, columns: [Name, Hit Points, rules_text]}
  own-header-csv: {from: own-header.csv, columns: [name, qty]}
  decimal-commas-csv: {from: decimal-commas.csv}
  decimal-points-csv: {from: decimal-points.csv}
  flags-csv: {from: flags.csv}
  quoted-csv: {from: quoted.csv}
  list-yaml: {from: list.yaml}
  wrapped-yml: {from: wrapped.yml}
  list-json: {from: list.json, front: blank.yaml, fields: {printed: not shown}}
  wrapped-json: {from: wrapped.json}
  headings-csv: {from: headings.csv, front: blank.yaml, fields: {printed: not shown}}
  names-csv: {from: names.csv, front: blank.yaml, fields: {printed: not shown}}
  alphabets-csv: {from: alphabets.csv, front: blank.yaml, fields: {printed: not shown}}
  signs-csv: {from: signs.csv, front: blank.yaml, fields: {printed: not shown}}
  Références・名:
    each: {coût: [Ünï], πόντοι: [Άλφα], 名前: [カード・一], "n": [º²], हिन्दी: [ไพ่]}
    front: blank.yaml
    fields:
      text: $coût, $πόντοι; $名前。$nº $nª $nµ $n² $n×2 $n… $हिन्दी
      Größe: {deal: [ä, ö, ü]}
fields:
  printed: ${shown(typed)}
