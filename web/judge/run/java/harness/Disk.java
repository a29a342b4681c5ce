package latticelab;

import java.io.File;
import java.io.FileInputStream;
import java.io.IOException;
import java.nio.file.Files;

/** Keeps the learner's own files from the program. source.ts passes the first argument of each call that may open one. */
public final class Disk {
  /** An empty folder, which stands for both the root and the working folder of the judge's machine. */
  private static final File ROOT = new File(System.getProperty("java.io.tmpdir"), "lattice-lab-" + System.nanoTime());

  /** The command line's runner sets this to the file that holds a run's standard output. */
  static String outputPath = "/dev/stdout";

  static {
    ROOT.mkdir();
    ROOT.deleteOnExit();
  }

  public static <T> T path(T notPath) { return notPath; }

  public static String path(String path) {
    if (path.matches("[./]*(dev/stdin|(dev|proc/self)/fd/0)")) return copyOfInput();
    if (path.matches("[./]*(dev/stdout|(dev|proc/self)/fd/1)")) return outputPath;
    if (path.matches("/(dev|proc)/.*")) return path;
    File file = new File(ROOT, path.replaceAll(":|[.][.]", "_"));
    file.deleteOnExit();
    return file.getPath();
  }

  /** The JVM's own standard input is not the run's, so the path of that leads to a copy of System.in. */
  private static String copyOfInput() {
    String copy = path("stdin-" + System.nanoTime());
    try {
      Files.copy(System.in, new File(copy).toPath());
      System.setIn(new FileInputStream(copy));
    } catch (IOException unwritable) {
      // A round trip gives no verdict for this exception, which says that the host refused something.
      throw new SecurityException(unwritable);
    }
    return copy;
  }
}
