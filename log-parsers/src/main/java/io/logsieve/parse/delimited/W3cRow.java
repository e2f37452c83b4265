package io.logsieve.parse.delimited;

import io.logsieve.bytes.ByteSink;
import io.logsieve.bytes.Scan;
import io.logsieve.bytes.Splitter;
import io.logsieve.model.ColumnType;
import io.logsieve.model.RejectReason;
import io.logsieve.parse.Cell;
import io.logsieve.parse.Line;
import io.logsieve.time.TimeLayout;
import io.logsieve.time.TimeReader;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * Fills a parser's cells from the split lines of one header, joining date to time and path to
 * query.
 */
final class W3cRow {
  private static final TimeLayout DATE_AND_CLOCK = new TimeLayout("%F%_%T%.");

  final W3cHeader header;
  private final Line line;
  private final Splitter splitter;
  private final Slots slots;
  private final TimeReader times = new TimeReader(DATE_AND_CLOCK, ZoneOffset.UTC);
  private final int dateIndex;
  private final int clockIndex;
  private final Cell time;
  private final @Nullable Cell url;
  private final Cell path;
  private final Cell query;

  /** Leaves null each of {@code cells} that the header, cut to {@code width}, does not name. */
  W3cRow(W3cHeader header, int width, Map<String, Cell> cells, Line line, Splitter splitter) {
    this.header = header;
    this.line = line;
    this.splitter = splitter;
    List<String> names = header.names.subList(0, width);
    dateIndex = names.indexOf(W3cNames.DATE);
    clockIndex = names.indexOf(W3cNames.CLOCK);
    time = cell(cells, "time");
    url = cells.get("url");
    path = url == null ? new Cell(line, ColumnType.TEXT) : cell(cells, W3cNames.PATH);
    query = url == null ? path : cell(cells, W3cNames.QUERY);
    cells.values().forEach(Cell::setNull);
    List<SlotReader> readers = new ArrayList<>();
    for (int index = 0; index < width; index++) {
      String name = names.get(index);
      Kind kind = W3cNames.kind(name, header.cloudFront);
      if ((kind.checked || cells.containsKey(name)) && names.indexOf(name) == index) {
        Cell cell = cell(cells, name);
        cell.setDecoding(header.decoding(name));
        readers.add(new SlotReader(new Table.Slot(index, name, kind), cell, line));
      }
    }
    splitter.want(Math.max(dateIndex, clockIndex) + 1);
    slots = new Slots(readers, splitter, line);
  }

  private Cell cell(Map<String, Cell> cells, String name) {
    return cells.computeIfAbsent(name, unused -> new Cell(line, W3cFormat.type(name)));
  }

  /** Says whether the line's time and numbers are valid. */
  boolean read(byte[] bytes, int to) {
    if (dateIndex >= 0 && clockIndex >= 0 && !readTime(bytes, to)) {
      line.reject(RejectReason.BAD_TIME, "time", splitter.start(dateIndex));
      return false;
    }
    if (!slots.readChecked(bytes)) {
      return false;
    }
    slots.readTexts(bytes);
    if (url != null) {
      joinUrl(url);
    }
    return true;
  }

  private boolean readTime(byte[] bytes, int to) {
    boolean valid =
        (clockIndex == dateIndex + 1
                && times.read(bytes, splitter.start(dateIndex), to) == splitter.end(clockIndex))
            || readScatteredTime(bytes);
    time.setTime(times.epochMillis(), 0);
    return valid;
  }

  private boolean readScatteredTime(byte[] bytes) {
    ByteSink scratch = line.scratch();
    int start = scratch.size();
    addUnquoted(bytes, dateIndex);
    scratch.add(' ');
    addUnquoted(bytes, clockIndex);
    return times.read(scratch.array(), start, scratch.size()) == scratch.size();
  }

  private void addUnquoted(byte[] bytes, int index) {
    int quote = Scan.isQuoted(bytes, splitter.start(index), splitter.end(index)) ? 1 : 0;
    line.scratch().add(bytes, splitter.start(index) + quote, splitter.end(index) - quote);
  }

  private void joinUrl(Cell joined) {
    if (path.isNull() || query.start() == query.end()) {
      joined.setPart(path, path.start(), path.end());
      return;
    }
    int pathStart = path.start();
    int start = line.scratch().size();
    line.scratch().addFromPadded(path.array(), pathStart, path.end());
    line.scratch().add('?');
    line.scratch().addFromPadded(query.array(), query.start(), query.end());
    joined.setScratch(start);
  }
}
