package fillscope;

import com.sun.source.tree.CompilationUnitTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.JavacTask;
import com.sun.source.util.TreePath;
import com.sun.source.util.Trees;
import javax.lang.model.element.Element;
import javax.lang.model.element.ElementKind;
import javax.lang.model.element.ExecutableElement;
import javax.lang.model.element.Modifier;
import javax.lang.model.element.ModuleElement;
import javax.lang.model.element.TypeElement;
import javax.lang.model.type.DeclaredType;
import javax.lang.model.type.ExecutableType;
import javax.lang.model.type.IntersectionType;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;
import javax.lang.model.util.ElementFilter;
import javax.lang.model.util.Elements;
import javax.lang.model.util.Types;

/** A file as javac has read it, and the edits that are being made to it. */
final class Unit {
    final Source source;
    final CompilationUnitTree tree;
    final Edits edits = new Edits();

    private final JavacTask task;
    private final Trees trees;

    Unit(Source source, CompilationUnitTree tree, JavacTask task) {
        this.source = source;
        this.tree = tree;
        this.task = task;
        trees = Trees.instance(task);
    }

    Types types() {
        return task.getTypes();
    }

    Elements elements() {
        return task.getElements();
    }

    int start(Tree node) {
        return (int) trees.getSourcePositions().getStartPosition(tree, node);
    }

    int end(Tree node) {
        return (int) trees.getSourcePositions().getEndPosition(tree, node);
    }

    /** False for what javac has added, such as a default constructor. */
    boolean isWritten(Tree node) {
        return end(node) > start(node) && start(node) >= 0;
    }

    int lineAt(int position) {
        return (int) tree.getLineMap().getLineNumber(Math.max(position, 0));
    }

    int firstLine(Tree node) {
        return lineAt(start(node));
    }

    int lastLine(Tree node) {
        return lineAt(end(node) - 1);
    }

    void wrap(Tree node, String before, String after) {
        edits.wrap(start(node), end(node), before, after);
    }

    Element symbol(Tree node) {
        return trees.getElement(new TreePath(new TreePath(tree), node));
    }

    TypeMirror type(Tree node) {
        return trees.getTypeMirror(new TreePath(new TreePath(tree), node));
    }

    String binaryName(Element type) {
        return elements().getBinaryName((TypeElement) type).toString();
    }

    /** Whether the JDK declares it. An array's clone is in no module. */
    boolean isLibrary(Element element) {
        ModuleElement module = elements().getModuleOf(element);
        return module == null || !module.isUnnamed();
    }

    /** Whether a type is one of these classes, or extends one. */
    boolean isA(TypeMirror type, String... classNames) {
        if (type == null || type.getKind().isPrimitive() || type.getKind() == TypeKind.NULL) return false;
        for (String name : classNames) {
            TypeElement wanted = elements().getTypeElement(name);
            if (wanted != null && types().isSubtype(type, types().erasure(wanted.asType()))) return true;
        }
        return false;
    }

    /** The method that a lambda or a method reference stands for. */
    ExecutableElement implementedBy(Tree function) {
        TypeElement target = (TypeElement) interfaceOf(function).asElement();
        ExecutableElement found = null;
        for (ExecutableElement method : ElementFilter.methodsIn(elements().getAllMembers(target))) {
            boolean isObjects = method.getEnclosingElement().getKind() == ElementKind.CLASS
                    || method.toString().matches("equals\\(java.lang.Object\\)|hashCode\\(\\)|toString\\(\\)");
            if (method.getModifiers().contains(Modifier.ABSTRACT) && !isObjects) found = method;
        }
        return found;
    }

    /** That method's type, for the type arguments that it has here. */
    ExecutableType signatureOf(Tree function) {
        return (ExecutableType) types().asMemberOf(interfaceOf(function), implementedBy(function));
    }

    private DeclaredType interfaceOf(Tree function) {
        TypeMirror type = type(function);
        if (!(type instanceof IntersectionType several) || type.getKind() != TypeKind.INTERSECTION) {
            return (DeclaredType) type;
        }
        for (TypeMirror bound : several.getBounds()) {
            if (elements().isFunctionalInterface((TypeElement) types().asElement(bound))) return (DeclaredType) bound;
        }
        return (DeclaredType) several.getBounds().get(0);
    }
}
