package fillscope;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.util.JavacTask;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.Writer;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import javax.tools.Diagnostic;
import javax.tools.DiagnosticCollector;
import javax.tools.FileObject;
import javax.tools.ForwardingJavaFileManager;
import javax.tools.JavaCompiler;
import javax.tools.JavaFileManager;
import javax.tools.JavaFileObject;
import javax.tools.SimpleJavaFileObject;
import javax.tools.ToolProvider;

/** One run of javac, in this process and in memory. */
final class Compilation {
    private static final JavaCompiler COMPILER = ToolProvider.getSystemJavaCompiler();
    private static final JavaFileManager LIBRARIES = COMPILER.getStandardFileManager(null, null, null);
    /** Joining strings inline saves linking each such place anew whenever the classes are loaded. */
    private static final List<String> OPTIONS = List.of("-g", "-proc:none", "-nowarn", "-Xlint:none",
            "-XDstringConcat=inline", "-implicit:none", "-classpath", System.getProperty("java.class.path"));

    final List<Unit> units = new ArrayList<>();

    private final JavacTask task;
    private final DiagnosticCollector<JavaFileObject> diagnostics = new DiagnosticCollector<>();
    private final Map<String, byte[]> classes = new HashMap<>();

    private final class Output extends ForwardingJavaFileManager<JavaFileManager> {
        Output() {
            super(LIBRARIES);
        }

        @Override
        public JavaFileObject getJavaFileForOutput(Location location, String name, JavaFileObject.Kind kind,
                FileObject sibling) {
            return new SimpleJavaFileObject(URI.create("memory:/class"), kind) {
                @Override
                public OutputStream openOutputStream() {
                    return new ByteArrayOutputStream() {
                        @Override
                        public void close() {
                            classes.put(name, toByteArray());
                        }
                    };
                }
            };
        }
    }

    /** Parses them. */
    Compilation(List<Source> sources) throws IOException, BuildFailure {
        task = (JavacTask) COMPILER.getTask(Writer.nullWriter(), new Output(), diagnostics, OPTIONS, null, sources);
        for (CompilationUnitTree tree : task.parse()) units.add(new Unit(sources.get(units.size()), tree, task));
        check();
    }

    /** Gives the trees their symbols and types. */
    Compilation analyzed() throws IOException, BuildFailure {
        task.analyze();
        check();
        return this;
    }

    /** The bytes of each class, by its binary name. The trees are spoilt. */
    Map<String, byte[]> generate() throws IOException, BuildFailure {
        task.generate();
        check();
        return classes;
    }

    /** Builds the same files with the edits that have been made to them. */
    Map<String, byte[]> generateEdited() throws IOException, BuildFailure {
        List<Source> edited = new ArrayList<>();
        boolean isEdited = false;
        for (Unit unit : units) {
            edited.add(unit.source.edited(unit.edits));
            isEdited |= !unit.edits.isEmpty();
        }
        return isEdited ? new Compilation(edited).generate() : generate();
    }

    private void check() throws BuildFailure {
        for (Diagnostic<? extends JavaFileObject> found : diagnostics.getDiagnostics()) {
            if (found.getKind() != Diagnostic.Kind.ERROR) continue;
            String message = found.getMessage(Locale.ROOT).strip().replaceAll("\\s*\n\\s*", ", ").replaceAll(" +", " ");
            Path file = found.getSource() == null ? null : Path.of(found.getSource().toUri());
            throw new BuildFailure(message, file, (int) Math.max(found.getLineNumber(), 0));
        }
    }
}
