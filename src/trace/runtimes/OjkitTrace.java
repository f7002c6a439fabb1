// The hooks of a traced Java program. It is put after the program, so it cannot import anything.
final class OjkitTrace {
  private static final int LEVELS = 1024;
  private static final int LONGEST_STRING = 200;
  private static final int DEEPEST_VALUE = 4;
  private static final int FUNCTIONS = 256;
  // How many more calls of a function, at a level, may pass without a look. Counting these down is
  // all that most calls do. The last level is for all deeper calls, and each of those gets a look.
  private static final long[] passes = new long[FUNCTIONS * LEVELS];
  private static final long[] granted = new long[FUNCTIONS * LEVELS];
  private static final long[] callsOf = new long[FUNCTIONS];
  private static final long[] callsAtLevel = new long[LEVELS];
  // The JIT takes this for a constant, and so drops all the code for details once it is false.
  private static final java.lang.invoke.CallSite detail =
      new java.lang.invoke.MutableCallSite(
          java.lang.invoke.MethodHandles.constant(boolean.class, true));
  private static final java.lang.invoke.MethodHandle detailGetter = detail.dynamicInvoker();
  private static final long[] limits = new long[4];
  private static final StringBuilder record = new StringBuilder();
  private static java.io.OutputStream records;
  private static java.nio.channels.FileChannel output;
  private static int depth;
  private static int deepest;
  private static int functionsSeen;
  private static long allGranted;
  private static long nextTotals;
  private static long cells;
  private static long room;

  private final int ownDepth = depth;
  private Object[] arguments = {};
  private Object[] result = {null};
  private int line;
  private boolean hasThrown;

  // Returns null for a call that is only counted.
  static OjkitTrace enter(int function) {
    int place = function * LEVELS + Math.min(depth++, LEVELS - 1);
    return --passes[place] < 0 && look(function, place) && keepsDetail() ? new OjkitTrace() : null;
  }

  private static boolean keepsDetail() {
    try {
      return (boolean) detailGetter.invokeExact();
    } catch (Throwable error) {
      throw (Error) error;
    }
  }

  static void leave() {
    depth--;
  }

  private static boolean look(int function, int place) {
    if (records == null) {
      open();
    }
    deepest = Math.max(deepest, depth);
    functionsSeen = Math.max(functionsSeen, function + 1);
    final boolean isDetailed = allGranted < limits[0] && cells < limits[1];
    passes[place] = isDetailed || depth >= LEVELS ? 0 : granted[place] / 8;
    granted[place] += passes[place] + 1;
    allGranted += passes[place] + 1;
    if (!isDetailed && allGranted >= nextTotals) {
      if (nextTotals == 0) {
        detail.setTarget(java.lang.invoke.MethodHandles.constant(boolean.class, false));
      }
      // A program that is killed leaves at least these.
      writeTotals(0);
      nextTotals = allGranted + allGranted / 8;
    }
    return isDetailed;
  }

  // Fills callsOf and callsAtLevel from the passes that have been used, and returns the total.
  private static long countCalls() {
    long total = 0;
    java.util.Arrays.fill(callsOf, 0);
    for (int level = 0; level < Math.min(deepest, LEVELS); level++) {
      callsAtLevel[level] = 0;
      for (int function = 0; function < functionsSeen; function++) {
        long calls = granted[function * LEVELS + level] - passes[function * LEVELS + level];
        callsOf[function] += calls;
        callsAtLevel[level] += calls;
      }
      total += callsAtLevel[level];
    }
    return total;
  }

  private static void open() {
    String[] words = System.getenv("OJKIT_TRACE_LIMITS").split(" ");
    for (int at = 0; at < limits.length; at++) {
      limits[at] = Long.parseLong(words[at]);
    }
    try {
      records = new java.io.FileOutputStream(System.getenv("OJKIT_TRACE"), true);
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
    output = new java.io.FileOutputStream(java.io.FileDescriptor.out).getChannel();
    Runtime.getRuntime().addShutdownHook(new Thread(() -> writeTotals(1)));
  }

  void begin(int function, int lastLine, Object[] given, Object[] shared) {
    arguments = given;
    line = lastLine;
    record.setLength(0);
    record.append("[\"call\",").append(ownDepth).append(',').append(callersLine());
    record.append(',').append(bytesPrinted()).append(',').append(function);
    variables(given);
    variables(shared);
    write();
  }

  static void returnsAt(OjkitTrace call, int line) {
    if (call != null) {
      call.line = line;
    }
  }

  static <T> T returns(OjkitTrace call, int line, T value) {
    if (call != null) {
      call.line = line;
      call.result = new Object[] {value == null ? new Word("null") : value};
    }
    return value;
  }

  void threw() {
    hasThrown = true;
  }

  void end(Object[] shared) {
    record.setLength(0);
    record.append("[\"return\",").append(ownDepth).append(',').append(line);
    record.append(',').append(bytesPrinted()).append(',').append(countCalls());
    record.append(hasThrown ? ",1" : ",0");
    variables(result[0] == null ? new Object[0] : result);
    variables(arguments);
    variables(shared);
    write();
  }

  private static int callersLine() {
    StackTraceElement[] frames = new Throwable().getStackTrace();
    // The first three are this method, begin and the traced method.
    for (int at = 3; at < frames.length; at++) {
      if (!frames[at].getClassName().startsWith("java.") && frames[at].getLineNumber() > 0) {
        return frames[at].getLineNumber();
      }
    }
    return 0;
  }

  private static long bytesPrinted() {
    System.out.flush();
    try {
      return output.size();
    } catch (java.io.IOException error) {
      return -1;
    }
  }

  private static void writeTotals(int isFinal) {
    countCalls();
    record.setLength(0);
    record.append("[\"totals\",").append(isFinal).append(',').append(deepest);
    record.append(',').append(java.util.Arrays.toString(callsOf));
    long[] levels = java.util.Arrays.copyOf(callsAtLevel, Math.min(deepest, LEVELS - 1));
    record.append(',').append(java.util.Arrays.toString(levels));
    write();
  }

  private static void write() {
    try {
      records.write(record.append("]\n").toString().getBytes("UTF-8"));
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  private static void variables(Object[] values) {
    record.append(",[");
    for (Object value : values) {
      room = limits[2];
      separate();
      show(value, 0);
    }
    record.append(']');
  }

  private static void separate() {
    char last = record.charAt(record.length() - 1);
    if (last != '[' && last != '{') {
      record.append(',');
    }
  }

  private static boolean hasRoom(int itemsShown) {
    cells++;
    separate();
    return itemsShown < limits[3] && room-- > 0;
  }

  // The program's own toString and iterator are never called, as they could change something.
  private static void show(Object value, int nesting) {
    String word = wordFor(value);
    if (word != null || nesting == DEEPEST_VALUE) {
      quote(word == null ? "\u2026" : word); // An ellipsis.
      return;
    }
    boolean isLibrarys = value.getClass().getName().startsWith("java.");
    if (value.getClass().isArray()) {
      int length = (int) Math.min(java.lang.reflect.Array.getLength(value), limits[3] + 1);
      Object[] items = new Object[length];
      java.util.Arrays.setAll(items, at -> java.lang.reflect.Array.get(value, at));
      showItems(java.util.Arrays.asList(items), nesting);
    } else if (value.getClass() == java.util.HashSet.class
        && ((java.util.Set<?>) value).size() <= limits[3]) {
      // Adding and removing an item may reorder the rest, which is no change.
      java.util.List<Object> items = new java.util.ArrayList<>((java.util.Set<?>) value);
      items.sort(java.util.Comparator.comparing(item -> String.valueOf(wordFor(item))));
      showItems(items, nesting);
    } else if (isLibrarys && value instanceof java.util.Collection) {
      showItems((java.util.Collection<?>) value, nesting);
    } else if (isLibrarys && value instanceof java.util.Map) {
      showEntries((java.util.Map<?, ?>) value, "[", "]", nesting);
    } else if (isLibrarys) {
      quote("?");
    } else {
      showEntries(fieldsOf(value), ".", "", nesting);
    }
  }

  private static String wordFor(Object value) {
    if (value instanceof Word) {
      return ((Word) value).text;
    } else if (value instanceof String || value instanceof StringBuilder
        || value instanceof StringBuffer) {
      CharSequence text = (CharSequence) value;
      int start = Math.max(text.length() - LONGEST_STRING, 0);
      String cut = start > 0 ? "\u2026" : ""; // An ellipsis.
      return "\"" + cut + text.subSequence(start, text.length()) + "\"";
    } else if (value instanceof Character) {
      char letter = (Character) value;
      return letter < ' ' ? String.valueOf((int) letter) : "'" + letter + "'";
    } else if (value instanceof Enum) {
      return ((Enum<?>) value).name();
    }
    boolean isPlain = value == null || value instanceof Number || value instanceof Boolean;
    return isPlain ? String.valueOf(value) : null;
  }

  private static void showItems(Iterable<?> items, int nesting) {
    int shown = 0;
    record.append('[');
    for (Object item : items) {
      if (!hasRoom(shown++)) {
        record.append("null");
        break;
      }
      show(item, nesting + 1);
    }
    record.append(']');
  }

  private static void showEntries(java.util.Map<?, ?> map, String open, String close, int nesting) {
    int shown = 0;
    record.append('{');
    for (java.util.Map.Entry<?, ?> entry : map.entrySet()) {
      if (!hasRoom(shown++)) {
        record.append("\"\":null");
        break;
      }
      String key = wordFor(entry.getKey());
      quote(open + (key == null ? "#" + shown : key) + close);
      record.append(':');
      show(entry.getValue(), nesting + 1);
    }
    record.append('}');
  }

  private static java.util.Map<Word, Object> fieldsOf(Object value) {
    java.util.Map<Word, Object> fields = new java.util.LinkedHashMap<>();
    for (java.lang.reflect.Field field : value.getClass().getDeclaredFields()) {
      if (!field.isSynthetic() && !java.lang.reflect.Modifier.isStatic(field.getModifiers())) {
        try {
          field.setAccessible(true);
          fields.put(new Word(field.getName()), field.get(value));
        } catch (IllegalAccessException | RuntimeException closed) {
          fields.put(new Word(field.getName()), new Word("?"));
        }
      }
    }
    return fields;
  }

  private static void quote(String text) {
    record.append('"');
    for (char letter : text.toCharArray()) {
      if (letter < ' ' || letter == '"' || letter == '\\') {
        record.append("\\u").append(Integer.toHexString(0x10000 | letter), 1, 5);
      } else {
        record.append(letter);
      }
    }
    record.append('"');
  }

  // Text that is shown with no quotes around it.
  private static final class Word {
    private final String text;

    Word(String text) {
      this.text = text;
    }
  }
}
