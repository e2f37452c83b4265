package io.logsieve.parse.pattern;

import io.logsieve.bytes.Scan;
import io.logsieve.parse.LineParser;

/** Two fields in one span, {@code host:port}. The last colon parts them, since IPv6 has more. */
record Endpoint(Step host, Step port) implements Span.Reader {
  static boolean startsAt(Template template, int index) {
    Shape shape = template.variable(index).shape();
    return (shape == Shape.ADDRESS || shape == Shape.WORD)
        && template.after(index).equals(":")
        && template.variable(index + 1).shape() == Shape.PORT;
  }

  @Override
  public boolean readBetween(byte[] line, int from, int until, int to) {
    int colon = Scan.lastIndexOf(line, from, until, ':');
    host.cell.setField(line, from, colon, true);
    // The steps would drop an address's brackets, and give up after too many colons.
    return colon > from
        && colon - from < LineParser.MAX_ATTEMPTS
        && line[from] != '['
        && port.readBetween(line, colon + 1, until, to);
  }
}
