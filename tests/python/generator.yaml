# The generator does not know that this type, which /metrics answers in, is text.
content_type_overrides:
  application/openmetrics-text: text/plain
