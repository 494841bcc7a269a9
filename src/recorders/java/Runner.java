package fillscope;

import java.io.BufferedReader;
import java.io.ByteArrayOutputStream;
import java.io.FileInputStream;
import java.io.FileOutputStream;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.OutputStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Entry point of the runner, which calls a program on many inputs, with no recording, for fillscope to judge.
 * src/fillscope/judging/run/runner.hpp describes the requests and replies.
 */
public final class Runner {
    private static final long USUAL_STACK_BYTES = 1 << 20;
    private static final long BYTES_A_DEEP_FRAME = 256;
    private static final int LONGEST_ANSWER = 1 << 20;
    private static final int LONGEST_MESSAGE = 300;

    private final Path builds;
    private final StringBuilder reply = new StringBuilder();
    private final Map<String, byte[]> classes = new HashMap<>();
    private Map<?, ?> loaded = Map.of();
    private Invoker invoker;

    private Runner(Path builds) {
        this.builds = builds;
    }

    /** The arguments are a folder to keep builds in, and the pipes for requests and replies. */
    public static void main(String[] arguments) throws IOException, InterruptedException {
        Runner runner = new Runner(Path.of(arguments[0]));
        try (BufferedReader requests = new BufferedReader(
                new InputStreamReader(new FileInputStream(arguments[1]), StandardCharsets.UTF_8));
                OutputStream replies = new FileOutputStream(arguments[2])) {
            for (String line = requests.readLine(); line != null; line = requests.readLine()) {
                runner.reply.setLength(0);
                runner.serve(Json.read(line));
                replies.write(runner.reply.append(".\n").toString().getBytes(StandardCharsets.UTF_8));
            }
        }
        Runtime.getRuntime().halt(0);
    }

    private void serve(Map<?, ?> request) throws InterruptedException {
        try {
            if (request.get("outline") instanceof String path) outline(Path.of(path));
            if (request.get("load") instanceof Map<?, ?> load) load(load);
            if (!(request.get("calls") instanceof List<?> calls)) return;
            Throwable failure = loaded.get("callee").equals("") ? runEach(calls) : callEach(calls);
            if (failure != null) complain(failure);
        } catch (IOException | ClassNotFoundException error) {
            complain(error);
        }
    }

    private void outline(Path path) throws IOException {
        Project project = new Project();
        Source program = Source.read(path);
        try {
            Compilation compilation = project.analyze(program);
            Outline outline = new Outline(compilation.units.get(0));
            List<Map<String, Object>> functions = outline.functions();
            List<String> classNames = outline.classNames();
            for (Unit unit : compilation.units) Redirects.rewrite(unit, false);
            Map<String, byte[]> built = compilation.generateEdited();
            String name = "java-" + ProcessHandle.current().pid() + "-" + System.nanoTime();
            Path folder = Files.createDirectories(builds.resolve(name));
            List<String> names = new ArrayList<>(built.keySet());
            for (int index = 0; index < names.size(); index++) {
                Files.write(folder.resolve(index + ".class"), built.get(names.get(index)));
            }
            Map<String, Object> setting = Map.of("folder", folder.toString(), "built", names, "classes", classNames,
                    "file", program.fileName());
            reply.append(Json.write(Map.of("text", program.written, "interpreter", "", "statements", List.of(),
                    "functions", functions, "setting", setting))).append('\n');
        } catch (BuildFailure failure) {
            int file = project.fileOf(failure);
            String place = file == 0 ? ""
                    : " (line " + failure.line + " of " + project.sources.get(file).fileName() + ")";
            complain("syntax", failure.getMessage() + place, file == 0 ? failure.line : 0, 0);
        }
    }

    private Map<?, ?> setting() {
        return loaded.get("setting") instanceof Map<?, ?> setting ? setting : Map.of();
    }

    private void load(Map<?, ?> request) throws IOException, ClassNotFoundException {
        boolean isSameBuild = request.get("setting").equals(setting());
        loaded = request;
        if (!isSameBuild) {
            classes.clear();
            Path folder = Path.of((String) setting().get("folder"));
            for (Object name : (List<?>) setting().get("built")) {
                classes.put((String) name, Files.readAllBytes(folder.resolve(classes.size() + ".class")));
            }
        }
        invoker = freshProgram();
    }

    private Invoker freshProgram() throws ClassNotFoundException {
        return new Invoker(new Loader(classes), (List<?>) setting().get("classes"));
    }

    private long stackBytes() {
        return USUAL_STACK_BYTES + BYTES_A_DEEP_FRAME * (Long) loaded.get("deep");
    }

    private Throwable callEach(List<?> calls) throws InterruptedException {
        String callee = (String) loaded.get("callee");
        int dot = callee.lastIndexOf('.');
        String className = callee.substring(0, dot).replace("()", "");
        int inPlace = ((Long) loaded.get("in_place")).intValue();
        Run.connect(null);
        return Run.perform(() -> {
            for (Object arguments : calls) {
                Invoker.Call call = invoker.find(className, callee.substring(dot + 1), (List<?>) arguments);
                Object result = call.make();
                if (Run.isOver()) return;
                answer(call.isVoid() && inPlace >= 0 ? call.arguments()[inPlace] : result);
            }
        }, stackBytes(), false);
    }

    /** For a program that reads its board and prints its answer. */
    private Throwable runEach(List<?> calls) throws InterruptedException {
        for (Object arguments : calls) {
            ByteArrayOutputStream printed = Run.connect((String) ((List<?>) arguments).get(0));
            Throwable failure = Run.perform(() -> {
                Invoker.Call main = freshProgram().main(new String[0]);
                if (main == null) throw new BadCall("it has no main method");
                main.make();
            }, stackBytes(), true);
            if (failure != null && !(failure instanceof Run.Exit exit && exit.status == 0)) return failure;
            answer(printed.toString(StandardCharsets.UTF_8));
        }
        return null;
    }

    private void answer(Object value) {
        String line;
        try {
            line = Json.write(value);
        } catch (IllegalArgumentException notJson) {
            line = null;
        }
        if (line == null || line.length() > 2 * LONGEST_ANSWER) line = "?" + Json.write(brief(String.valueOf(value)));
        reply.append(line).append('\n');
    }

    private static String brief(String text) {
        return text.substring(0, Math.min(text.length(), LONGEST_MESSAGE));
    }

    private void complain(Throwable thrown) {
        Throwable error = Endings.rootOf(thrown);
        int line = 0;
        int outerLine = 0;
        for (StackTraceElement frame : error.getStackTrace()) {
            if (!classes.containsKey(frame.getClassName())) continue;
            if (!setting().get("file").equals(frame.getFileName())) continue;
            outerLine = frame.getLineNumber();
            if (line == 0) line = outerLine;
        }
        if (error instanceof BadCall) complain("faulted", "could not be called: " + error.getMessage(), 0, 0);
        else if (error instanceof Run.Flood) complain("faulted", "printed more than 1 MiB", line, outerLine);
        else if (error instanceof Run.Exit) complain("exited", "", line, outerLine);
        else if (error instanceof StackOverflowError) complain("overflowed", "", line, outerLine);
        else complain("raised", Endings.headline(error.toString()), line, outerLine);
    }

    private void complain(String kind, String text, int line, int outerLine) {
        reply.append('!').append(Json.write(Map.of("kind", kind, "text", brief(text), "line", line,
                "outer_line", outerLine))).append('\n');
    }
}
