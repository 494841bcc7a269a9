package fillscope;

import java.io.IOException;
import java.lang.reflect.InvocationTargetException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;

/** Entry point of the recorder: builds a copy of the program with hooks in it, and runs that. */
public final class Recorder {
    private static final int LONGEST_ANSWER = 200;

    private Recorder() { }

    /** The one argument is the folder that holds request.json. */
    public static void main(String[] arguments) throws Throwable {
        Request.read(Path.of(arguments[0]));
        Log.write(Op.BEGIN, (int) Request.number("version"));
        Project project = new Project();
        Invoker invoker = build(project);
        try {
            List<Invoker.Call> calls = new ArrayList<>();
            for (Object each : Request.list("calls")) {
                Map<?, ?> call = (Map<?, ?>) each;
                calls.add(invoker.find((String) call.get("class"), (String) call.get("name"),
                        (List<?>) call.get("arguments")));
            }
            Invoker.Call main = invoker.main(Request.list("arguments").toArray(new String[0]));
            if (calls.isEmpty() && main == null) {
                Log.stop(Request.flag("may_decline") ? "ONLY_DEFINES" : "FINISHED", "", 0, 0);
            }
            Echo.install();
            Endings.follow(project.sources);
            Files.write(Path.of(Request.text("started")), new byte[0]);
            if (calls.isEmpty()) main.make();
            else answer(calls);
        } catch (BadCall error) {
            Log.stop("BAD_CALL", error.getMessage(), 0, 0);
        } catch (InvocationTargetException error) {
            throw error.getCause();
        }
    }

    private static Invoker build(Project project) throws IOException, ClassNotFoundException {
        Path path = Path.of(Request.text("program"));
        Source program = Request.text("source").isEmpty() ? Source.read(path) : Source.of(path, Request.text("source"));
        Compilation compilation = null;
        try {
            compilation = project.analyze(program);
            declareFiles(project);
        } catch (BuildFailure failure) {
            declareFiles(project);
            Log.stop("BAD_SYNTAX", failure.getMessage(), project.fileOf(failure), failure.line);
        }
        List<String> classNames = new ArrayList<>();
        for (Unit unit : compilation.units) classNames.addAll(new Outline(unit).classNames());
        int ownCount = new Outline(compilation.units.get(0)).classNames().size();
        try {
            Rewriter.rewrite(compilation.units);
            Loader loader = new Loader(compilation.generateEdited());
            Thread.currentThread().setContextClassLoader(loader);
            return new Invoker(loader, Request.list("calls").isEmpty() ? classNames.subList(0, ownCount) : classNames);
        } catch (BuildFailure failure) {
            refuse(failure.getMessage(), project.fileOf(failure), failure.line);
        } catch (RuntimeException error) {
            refuse(error + " at " + Arrays.stream(error.getStackTrace()).findFirst().orElse(null), 0, 0);
        }
        return null;
    }

    private static void refuse(String cause, int file, int line) {
        Log.stop("REFUSED", "it compiles, but the copy that is made to record it does not (" + cause
                + "); the fault is fillscope's, and not the program's", file, line);
    }

    private static void declareFiles(Project project) {
        Path folder = project.sources.get(0).path.getParent();
        for (int file = 0; file < project.sources.size(); file++) {
            Source source = project.sources.get(file);
            Log.writeText(Op.FILE, file, Texts.string(folder.relativize(source.path).toString()), source.written);
        }
    }

    private static void answer(List<Invoker.Call> calls) throws BadCall, InvocationTargetException {
        Object[] results = new Object[calls.size()];
        for (int index = 0; index < results.length; index++) results[index] = calls.get(index).make();
        if (calls.size() == 1 && calls.get(0).isVoid()) return;
        // The answer's own toString is no part of the run.
        Frame.current().account = null;
        String all = Arrays.deepToString(results);
        String text = results.length == 1 ? all.substring(1, all.length() - 1) : all;
        synchronized (Log.LOCK) {
            Log.writeText(Op.ANSWER, 0, 0,
                    text.length() > LONGEST_ANSWER ? text.substring(0, LONGEST_ANSWER - 1) + "\u2026" : text);
        }
        System.out.println(text);
    }
}
