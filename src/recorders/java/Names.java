package fillscope;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.IdentifierTree;
import com.sun.source.tree.ImportTree;
import com.sun.source.tree.MemberSelectTree;
import com.sun.source.tree.MethodInvocationTree;
import com.sun.source.tree.NewClassTree;
import com.sun.source.tree.Tree;
import com.sun.source.tree.TypeParameterTree;
import com.sun.source.tree.VariableTree;
import java.lang.reflect.Modifier;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;

/** The classes that a file declares and imports, and the names in it that must be of classes from elsewhere. */
final class Names {
    private static final List<String> IMPLIED_PACKAGES = List.of("java.util", "java.util.function", "java.util.stream",
            "java.util.concurrent", "java.util.concurrent.atomic", "java.math", "java.io");

    final String packageName;
    final Set<String> topClasses = new HashSet<>();
    /** In full, as is each name that comes before a star. */
    final List<String> imports = new ArrayList<>();
    final List<String> starImports = new ArrayList<>(List.of("java.lang"));
    final Set<String> unresolved = new LinkedHashSet<>();

    Names(Unit unit) {
        packageName = unit.tree.getPackageName() == null ? "" : unit.tree.getPackageName().toString();
        Set<String> declared = new HashSet<>(Set.of("this", "super", "java", "javax", "var"));
        for (ImportTree each : unit.tree.getImports()) {
            if (!(each.getQualifiedIdentifier() instanceof MemberSelectTree)) continue;
            MemberSelectTree name = (MemberSelectTree) each.getQualifiedIdentifier();
            declared.add(Syntax.lastName(name));
            if (Syntax.lastName(name).equals("*")) starImports.add(name.getExpression().toString());
            else imports.add(name.toString());
        }
        Set<String> variables = new HashSet<>();
        Set<String> types = new HashSet<>();
        Set<Tree> callees = new HashSet<>();
        for (Tree top : unit.tree.getTypeDecls()) {
            if (top instanceof ClassTree type) topClasses.add(type.getSimpleName().toString());
            for (Tree node : Syntax.nodesOf(top)) {
                if (node instanceof ClassTree type) declared.add(type.getSimpleName().toString());
                if (node instanceof TypeParameterTree type) declared.add(type.getName().toString());
                if (node instanceof NewClassTree made) types.add(Syntax.lastName(made.getIdentifier()));
                if (node instanceof MethodInvocationTree call) callees.add(call.getMethodSelect());
                if (node instanceof IdentifierTree && !callees.contains(node)) unresolved.add(Syntax.lastName(node));
                if (node instanceof VariableTree variable) {
                    variables.add(variable.getName().toString());
                    types.add(Syntax.lastName(variable.getType()));
                }
            }
        }
        variables.removeAll(types);
        unresolved.removeAll(variables);
        unresolved.removeAll(declared);
    }

    /** Whether the file's own imports find a class of the JDK by this name. */
    boolean importsFromLibrary(String name) {
        return findIn(starImports, name) != null;
    }

    /** The class of the JDK that LeetCode would take this name for, or null. */
    static String impliedImport(String name) {
        return findIn(IMPLIED_PACKAGES, name);
    }

    private static String findIn(List<String> packages, String name) {
        for (String each : packages) {
            try {
                Class<?> found = Class.forName(each + "." + name, false, ClassLoader.getPlatformClassLoader());
                if (Modifier.isPublic(found.getModifiers())) return found.getName();
            } catch (ClassNotFoundException | LinkageError notThere) {
                continue;
            }
        }
        return null;
    }
}
