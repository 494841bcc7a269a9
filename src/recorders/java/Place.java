package fillscope;

import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionStatementTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.ForLoopTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import javax.lang.model.element.Element;
import javax.lang.model.type.TypeKind;
import javax.lang.model.type.TypeMirror;

/**
 * A node that is being rewritten, and the means to put hooks around it.
 *
 * @param hasFrame false in a field's initializer, and before a constructor has called another
 */
record Place(Unit unit, Declarations declarations, TreePath path, Region region, boolean hasFrame) {
    Place at(Tree child) {
        return new Place(unit, declarations, new TreePath(path, child), region, hasFrame);
    }

    Place in(Region inner, boolean innerHasFrame) {
        return new Place(unit, declarations, path, inner, innerHasFrame);
    }

    Tree node() {
        return path.getLeaf();
    }

    Tree parent() {
        return path.getParentPath().getLeaf();
    }

    ClassTree enclosingClass() {
        TreePath around = path;
        while (!(around.getLeaf() instanceof ClassTree)) around = around.getParentPath();
        return (ClassTree) around.getLeaf();
    }

    /** The text that gives the running call's Frame. */
    String frame() {
        return hasFrame ? "$frame" + region.routine.id : "fillscope.Frame.current()";
    }

    /** The start of a call of a hook, up to its own arguments. */
    String hook(String name, Site site) {
        return "fillscope." + name + "(" + frame() + "," + site.id;
    }

    Site site(int line) {
        return declarations.site(region, line, "", "PLAIN", 0);
    }

    /** A site for this operation on a box, which may be null for {@code this}. */
    Site boxSite(ExpressionTree box, Effect effect) {
        int line = box == null ? unit.firstLine(node()) : unit.lastLine(box);
        Site site = declarations.site(region, line, box == null ? "this" : Syntax.boxName(box), "PLAIN", 0);
        site.effect = effect;
        site.boxText = box == null ? null : Descriptions.ofNull(unit, box);
        site.resultText = Descriptions.ofNull(unit, node());
        return site;
    }

    /** The hook that logs a variable, which {@code text} reads, or "" if it is not shown. */
    String assignment(Element variable, String text, int line) {
        boolean isGlobal = declarations.isGlobal(variable);
        if (text.isEmpty() || !isGlobal && (!hasFrame || variable.getKind().isField())) return "";
        Site site = isGlobal ? declarations.global(region, line, variable) : declarations.local(region, line, text);
        return hook("Variables.assign", site) + "," + text + ")";
    }

    /** Whether this expression's value is thrown away. */
    boolean isStatement() {
        return parent() instanceof ExpressionStatementTree || parent() instanceof LambdaExpressionTree lambda
                && unit.signatureOf(lambda).getReturnType().getKind() == TypeKind.VOID;
    }

    /** Runs a hook once this expression has been worked out. */
    void follow(String hook) {
        if (!isStatement()) {
            enclose("fillscope.Operands.first(", "," + hook + ")");
            return;
        }
        boolean isInHeader = path.getParentPath().getParentPath().getLeaf() instanceof ForLoopTree loop
                && loop.getStatement() != parent();
        unit.wrap(node(), "", (isInHeader ? "," : ";") + hook);
    }

    /** Passes this expression through a hook that returns it. */
    void enclose(String before, String after) {
        // To a conditional expression, a generic method's Integer is no number until it is cast.
        TypeMirror type = unit.type(node());
        String boxed = isStatement() ? null : boxedName(type);
        if (boxed == null) unit.wrap(node(), " " + before, after);
        else unit.wrap(node(), "((" + boxed + ")" + before, after + ")");
    }

    private String boxedName(TypeMirror type) {
        if (type == null || type.getKind() != TypeKind.DECLARED) return null;
        String name = unit.types().asElement(type).toString();
        return name.matches("java\\.lang\\.(Integer|Long|Short|Byte|Character|Boolean|Double|Float)") ? name : null;
    }
}
