package fillscope;

import com.sun.source.tree.ImportTree;
import com.sun.source.tree.Tree;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeSet;
import java.util.regex.Pattern;

/**
 * Finds the files that a program needs, and gives them the imports that LeetCode implies. It goes by the names that
 * they use, since the rest of the folder may be other programs, which need not even parse.
 */
final class Project {
    private static final String JAVAFX_PAIR = "javafx.util.Pair";

    /** The program's own file comes first. */
    final List<Source> sources = new ArrayList<>();

    private final List<Member> members = new ArrayList<>();
    private final Map<Path, Source> read = new HashMap<>();
    /** Whether a file such as Stack.java is passed over for the JDK's class of that name. */
    private boolean prefersLibrary;
    private boolean hidesLibrary;

    private record Member(Unit unit, Names names) { }

    /** After a failure, {@link #sources} still has the file that it is in. */
    Compilation analyze(Source program) throws IOException, BuildFailure {
        try {
            return gather(program).analyzed();
        } catch (BuildFailure first) {
            if (!hidesLibrary) throw first;
            List<Source> firstSources = List.copyOf(sources);
            prefersLibrary = true;
            try {
                return gather(program).analyzed();
            } catch (BuildFailure second) {
                if (!program.path.equals(first.file)) throw second;
                sources.clear();
                sources.addAll(firstSources);
                throw first.line > second.line ? first : second;
            }
        }
    }

    /** The number of the file that a failure is in. */
    int fileOf(BuildFailure failure) {
        for (int file = 0; file < sources.size(); file++) {
            if (sources.get(file).path.normalize().equals(failure.file == null ? null : failure.file.normalize())) {
                return file;
            }
        }
        return 0;
    }

    private Compilation gather(Source program) throws IOException, BuildFailure {
        members.clear();
        sources.clear();
        sources.add(program);
        members.add(parse(program));
        for (int index = 0; index < members.size(); index++) {
            Member member = members.get(index);
            followImports(member);
            for (String name : member.names.unresolved) resolve(name, member);
            sources.set(index, member.unit.source.edited(member.unit.edits));
        }
        return new Compilation(sources);
    }

    private static Member parse(Source source) throws IOException, BuildFailure {
        Unit unit = new Compilation(List.of(source)).units.get(0);
        return new Member(unit, new Names(unit));
    }

    private void resolve(String name, Member user) throws IOException, BuildFailure {
        String own = user.names.packageName;
        if (isKnown(own, name)) return;
        boolean isImported = user.names.importsFromLibrary(name);
        String implied = isImported ? null : Names.impliedImport(name);
        boolean hasStandIn = isImported || implied != null || name.equals("Pair");
        Path folder = user.unit.source.path.getParent();
        if (!(hasStandIn && prefersLibrary)) {
            boolean wasHidden = hidesLibrary;
            hidesLibrary |= hasStandIn;
            if (adopt(folder.resolve(name + ".java"), own, name)) return;
            for (String starred : user.names.starImports) {
                if (isKnown(starred, name) || adopt(fileOf(user, starred + "." + name), starred, name)) return;
            }
            if (!isImported && implied == null && search(folder, own, name)) return;
            hidesLibrary = wasHidden;
        }
        if (implied != null) addImport(user.unit, implied);
        else if (!isImported && name.equals("Pair")) addImport(user.unit, Pair.class.getName());
    }

    private void followImports(Member user) throws IOException, BuildFailure {
        for (ImportTree each : user.unit.tree.getImports()) {
            Tree name = each.getQualifiedIdentifier();
            if (String.valueOf(name).equals(JAVAFX_PAIR) || String.valueOf(name).equals("javafx.util.*")) {
                user.unit.edits.replace(user.unit.start(name), user.unit.end(name), Pair.class.getName());
            }
        }
        List<String> names = new ArrayList<>(user.names.imports);
        names.addAll(user.names.starImports);
        for (String imported : names) {
            // It may name a member of the class.
            for (String name = imported; name.contains("."); name = name.substring(0, name.lastIndexOf('.'))) {
                int dot = name.lastIndexOf('.');
                if (adopt(fileOf(user, name), name.substring(0, dot), name.substring(dot + 1))) break;
            }
        }
    }

    private static void addImport(Unit unit, String name) {
        Tree heading = unit.tree.getPackage();
        unit.edits.insert(heading == null ? 0 : unit.end(heading), "import " + name + ";");
    }

    /** Where javac would look for a class, if the file's folder is where its package says. */
    private static Path fileOf(Member user, String className) {
        String own = user.names.packageName;
        Path root = user.unit.source.path.getParent();
        if (className.substring(0, className.lastIndexOf('.')).equals(own)) {
            return root.resolve(className.substring(own.length() + 1) + ".java");
        }
        for (int level = own.isEmpty() ? 0 : own.split("\\.").length; level > 0 && root.getParent() != null; level--) {
            root = root.getParent();
        }
        return root.resolve(className.replace('.', '/') + ".java");
    }

    private boolean isKnown(String packageName, String name) {
        for (Member member : members) {
            if (member.names.packageName.equals(packageName) && member.names.topClasses.contains(name)) return true;
        }
        return false;
    }

    /** Takes in the file that is named after a class. Its errors are the program's. */
    private boolean adopt(Path path, String packageName, String name) throws IOException, BuildFailure {
        if (isKnown(packageName, name)) return true;
        if (!Files.isRegularFile(path) || isMember(path)) return false;
        sources.add(read(path));
        Member member = parse(read(path));
        if (member.names.packageName.equals(packageName) && member.names.topClasses.contains(name)) {
            return members.add(member);
        }
        sources.remove(sources.size() - 1);
        return false;
    }

    /** Looks through a folder for a class that is not in a file of its own name. */
    private boolean search(Path folder, String packageName, String name) throws IOException {
        Pattern declaration = Pattern.compile("(class|interface|enum|record)\\s+" + Pattern.quote(name) + "\\b");
        Set<Path> paths = new TreeSet<>();
        try (DirectoryStream<Path> listing = Files.newDirectoryStream(folder, "*.java")) {
            listing.forEach(paths::add);
        } catch (IOException unlisted) {
            return false;
        }
        for (Path path : paths) {
            if (!Files.isRegularFile(path) || !Files.isReadable(path) || isMember(path)
                    || !declaration.matcher(read(path).text).find()) continue;
            try {
                Member member = parse(read(path));
                if (!member.names.packageName.equals(packageName) || !member.names.topClasses.contains(name)
                        || member.names.topClasses.stream().anyMatch(each -> isKnown(packageName, each))) continue;
                sources.add(member.unit.source);
                return members.add(member);
            } catch (BuildFailure unrelated) {
                continue;
            }
        }
        return false;
    }

    private boolean isMember(Path path) {
        return sources.stream().anyMatch(source -> source.path.equals(path));
    }

    private Source read(Path path) throws IOException {
        if (!read.containsKey(path)) read.put(path, Source.read(path));
        return read.get(path);
    }
}
