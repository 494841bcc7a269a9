package fillscope;

import com.sun.source.tree.AnnotationTree;
import com.sun.source.tree.BlockTree;
import com.sun.source.tree.ClassTree;
import com.sun.source.tree.ExpressionTree;
import com.sun.source.tree.LambdaExpressionTree;
import com.sun.source.tree.MethodTree;
import com.sun.source.tree.StatementTree;
import com.sun.source.tree.Tree;
import com.sun.source.util.TreePath;
import com.sun.source.util.TreeScanner;
import java.util.List;

/** Goes through a file, parents first, and has each node rewritten by the class that knows its kind. */
final class Rewriter extends TreeScanner<Void, Place> {
    private final int file;

    private Rewriter(int file) {
        this.file = file;
    }

    /** Declares the program to the log, and puts its hooks among each unit's edits. */
    static void rewrite(List<Unit> units) {
        Declarations declarations = new Declarations(units);
        for (int file = 0; file < units.size(); file++) {
            Unit unit = units.get(file);
            Place top = new Place(unit, declarations, new TreePath(unit.tree), declarations.topLevel(file), false);
            new Rewriter(file).scan(unit.tree.getTypeDecls(), top);
            Redirects.rewrite(unit, true);
        }
    }

    @Override
    public Void scan(Tree node, Place parent) {
        if (node == null || node instanceof AnnotationTree) return null;
        Place place = parent.at(node);
        boolean isWritten = place.unit().isWritten(node);
        if (node instanceof ClassTree) {
            place = place.in(place.declarations().topLevel(file), false);
            ClassRewriter.rewrite(place);
        } else if (node instanceof MethodTree method && (!isWritten || method.getBody() == null)) {
            return null;
        } else if (node instanceof MethodTree || node instanceof LambdaExpressionTree
                || node instanceof BlockTree && place.parent() instanceof ClassTree) {
            scanFunction(FunctionRewriter.rewrite(place, file));
            return null;
        } else if (isWritten && node instanceof StatementTree && node.getKind() != Tree.Kind.CASE) {
            place = StatementRewriter.rewrite(place);
        } else if (isWritten && node instanceof ExpressionTree) {
            ExpressionRewriter.rewrite(place);
        }
        return super.scan(node, place);
    }

    private void scanFunction(Place function) {
        Tree body = Syntax.functionBody(function.node());
        if (!(body instanceof BlockTree block)) {
            scan(body, function);
            return;
        }
        Place inside = body == function.node() ? function : function.at(body);
        int prologue = FunctionRewriter.prologueLength(function.unit(), block);
        for (StatementTree statement : block.getStatements()) {
            scan(statement, prologue-- > 0 ? inside.in(inside.region(), false) : inside);
        }
    }
}
