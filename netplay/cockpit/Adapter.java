package fr.unice.polytech.si3.qgl.regatta.cockpit;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.BufferedReader;
import java.io.File;
import java.io.FileDescriptor;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.io.PrintStream;
import java.lang.module.ModuleDescriptor;
import java.lang.reflect.InvocationTargetException;
import java.net.URL;
import java.net.URLClassLoader;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.jar.JarEntry;
import java.util.jar.JarFile;
import java.util.stream.Stream;

/**
 * Runs an official cockpit on Quintet's lines of JSON. Its arguments are the jar, and the mark that starts each
 * line of ours. It is launched as source, where the first class runs and a second may be public.
 */
public final class Adapter {
    private static final String INIT_GAME = "{\"initGame\":";
    private static final String NEXT_ROUND = "{\"nextRound\":";
    private static final String TEAMS = "fr/unice/polytech/si3/qgl/";
    private static final int LOG_LINES = 100;
    private static final int LOG_WIDTH = 200;

    private final BufferedReader messages = new BufferedReader(new InputStreamReader(System.in, UTF_8));
    private final OutputStream answers = new FileOutputStream(FileDescriptor.out);
    private final PrintStream prints = new PrintStream(new FileOutputStream(FileDescriptor.err), true, UTF_8);
    private final String mark;

    private Adapter(String mark) {
        this.mark = mark;
        System.setIn(InputStream.nullInputStream());
        System.setOut(prints);
        System.setErr(prints);
    }

    public static void main(String[] args) throws IOException {
        new Adapter(args[1]).run(new File(args[0]));
        Runtime.getRuntime().halt(0); // A cockpit's own threads must not keep it alive.
    }

    private void run(File jar) throws IOException {
        ICockpit cockpit;
        try {
            cockpit = load(jar);
        } catch (InvocationTargetException thrown) {
            fail("threw", "the constructor threw", thrown.getCause());
            return;
        } catch (Exception | LinkageError thrown) {
            fail("absent", "the jar has no cockpit that loads:", thrown);
            return;
        }
        serve(cockpit);
        printLogs(cockpit);
    }

    private static ICockpit load(File jar) throws IOException, ReflectiveOperationException {
        List<URL> path = new ArrayList<>(List.of(jar.toURI().toURL()));
        for (File library : jackson()) {
            path.add(library.toURI().toURL());
        }
        ClassLoader loader = new URLClassLoader(path.toArray(new URL[0]), Adapter.class.getClassLoader());
        Thread.currentThread().setContextClassLoader(loader);
        return loader.loadClass(cockpitClass(jar)).asSubclass(ICockpit.class).getConstructor().newInstance();
    }

    /**
     * A team's jar seldom holds Jackson, which the official referee lends it. This is the newest that Maven has
     * fetched, and then the system's. Both come after CLASSPATH and the jar's own.
     */
    private static List<File> jackson() {
        File maven = new File(System.getProperty("user.home"), ".m2/repository/com/fasterxml/jackson/core");
        List<File> jars = new ArrayList<>();
        for (String part : List.of("jackson-databind", "jackson-core", "jackson-annotations")) {
            Stream.ofNullable(new File(maven, part).list())
                    .flatMap(Arrays::stream)
                    .filter((String version) -> version.matches("\\d+(\\.\\d+)+"))
                    .sorted(Comparator.comparing((String version) -> ModuleDescriptor.Version.parse(version)).reversed())
                    .map((String version) -> new File(maven, part + "/" + version + "/" + part + "-" + version + ".jar"))
                    .filter(File::isFile)
                    .findFirst()
                    .ifPresent(jars::add);
            jars.add(new File("/usr/share/java", part + ".jar"));
        }
        return jars;
    }

    /** Of several teams' cockpits, takes the one that the jar is named after. */
    private static String cockpitClass(File jar) throws IOException, ClassNotFoundException {
        String named = TEAMS + jar.getName().split("[-.]", 2)[0] + "/";
        try (JarFile archive = new JarFile(jar)) {
            return archive.stream()
                    .map(JarEntry::getName)
                    .filter((String name) -> name.startsWith(TEAMS) && name.endsWith("/Cockpit.class"))
                    .min(Comparator.comparing((String name) -> !name.startsWith(named)).thenComparing(String::length))
                    .map((String name) -> name.substring(0, name.lastIndexOf('.')).replace('/', '.'))
                    .orElseThrow(() -> new ClassNotFoundException(TEAMS.replace('/', '.') + "<team>.Cockpit"));
        }
    }

    private void serve(ICockpit cockpit) throws IOException {
        for (String line = messages.readLine(); line != null; line = messages.readLine()) {
            boolean first = line.startsWith(INIT_GAME);
            String message = line.substring((first ? INIT_GAME : NEXT_ROUND).length(), line.length() - 1);
            try {
                if (first) {
                    cockpit.initGame(message);
                } else {
                    send("reply", cockpit.nextRound(message));
                }
            } catch (Throwable thrown) {
                fail("threw", first ? "initGame threw" : "nextRound threw", thrown);
                return;
            }
        }
    }

    private void printLogs(ICockpit cockpit) {
        try {
            List<String> logs = cockpit.getLogs();
            if (logs != null) {
                logs.stream().limit(LOG_LINES).forEach((String line) -> prints.printf("log: %." + LOG_WIDTH + "s%n", line));
            }
        } catch (Throwable thrown) {
            prints.println("getLogs threw " + thrown);
        }
    }

    private void fail(String kind, String what, Throwable thrown) throws IOException {
        String reason = what + " " + thrown;
        if (kind.equals("threw") && thrown.getStackTrace().length > 0) {
            thrown.printStackTrace(prints);
            reason += " at " + thrown.getStackTrace()[0];
        }
        send(kind, thrown instanceof NoClassDefFoundError ? reason + "; is its library on CLASSPATH?" : reason);
    }

    /** Starts on a new line, in case the cockpit has written half of one to the same descriptor. */
    private void send(String kind, String text) throws IOException {
        String line = String.valueOf(text).replace('\n', ' ').replace('\r', ' ');
        answers.write(("\n" + mark + " " + kind + " " + line + "\n").getBytes(UTF_8));
    }
}

/** What every official cockpit implements. A jar need not hold it. */
public interface ICockpit {
    void initGame(String game);

    String nextRound(String round);

    List<String> getLogs();
}
