package karst.formats.text;

import java.util.List;
import java.util.Map;
import karst.formats.text.SymbolCensus.Symbol;

/**
 * What the symbols of a text map mean. Those that it does not name are plain ground.
 *
 * @param walls those of walls
 * @param costs the cost of each open one whose cost is not 1
 * @param marks those of a route's ends
 * @param remarks a clause for each choice that a reader may not expect
 */
record Legend(List<Symbol> walls, Map<Symbol, Double> costs, EndpointMarks marks, List<String> remarks) {}
