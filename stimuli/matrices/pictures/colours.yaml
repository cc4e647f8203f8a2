# yaml-language-server: $schema=../../../schemas/matrix-item.schema.json
format: matrix-item/1
description: Rows keep their shape and columns their colour. The cells are images with transparency.
source: ravenspec
matrix:
  - [{image: white-disc.png}, {image: navy-disc.png}, {image: orange-disc.png}]
  - [{image: white-box.png}, {image: navy-box.png}, {image: orange-box.png}]
  - [{image: white-peak.png}, {image: navy-peak.png}, "?"]
options:
  - {image: navy-peak.png}
  - {image: orange-box.png}
  - {image: orange-peak.png}
  - {image: white-box.png}
  - {image: navy-box.png}
  - {image: white-peak.png}
answer: 3
