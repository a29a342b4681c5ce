package latticelab;

import java.io.*;

/** A run's standard streams: the files "lattice-input" and "output", and the start of standard error. */
public final class Streams {
  private static final int MOST_ERROR_BYTES = 1 << 16;
  private static FileInputStream in;
  private static FileOutputStream out, errors;
  private static long mostBytes;
  private static boolean printsFreely;

  /** What the program's FileDescriptor.in and FileDescriptor.out are rewritten to. */
  public static FileDescriptor inDescriptor, outDescriptor;

  /** Drops what is past the limit. Like a JVM's own, it writes at each print, and so is as slow as on the judge. */
  private static PrintStream printer(FileOutputStream file, long most) throws IOException {
    OutputStream limited = new FilterOutputStream(file) {
      private long room = most;

      @Override
      public void write(byte[] bytes, int from, int count) throws IOException {
        if (room >= 0) file.write(bytes, from, count);
        room -= count;
      }
    };
    return new PrintStream(new BufferedOutputStream(limited), true, "UTF-8");
  }

  static void open(long bytes, boolean isSolution) throws IOException {
    in = new FileInputStream("lattice-input");
    out = new FileOutputStream("output");
    errors = new FileOutputStream("errors");
    inDescriptor = in.getFD();
    outDescriptor = out.getFD();
    Disk.outputPath = "output";
    mostBytes = bytes;
    printsFreely = isSolution;
    System.setIn(new BufferedInputStream(in));
    System.setOut(printer(out, bytes));
    System.setErr(printer(errors, MOST_ERROR_BYTES));
  }

  /** The ending of a run that has printed too much, or else null. */
  static String excess() {
    return !printsFreely && new File("output").length() > mostBytes ? "endless-output" : null;
  }

  static void describe() {
    try {
      if (in != null) Server.note("readInput", in.getChannel().position() > 0);
    } catch (IOException closed) {
      // The program closed its input, perhaps after reading it.
    }
  }

  static void close() throws IOException {
    for (Closeable stream : new Closeable[] {in, out, errors}) stream.close();
    in = null;
  }
}
