/**
 * Maps as images. PNG and Netpbm files are read as {@code Pixels}, whose {@code GreyHistogram} and {@code RosMetadata}
 * decide the {@code GreyLegend}. PNG and SVG are written.
 */
@NullMarked
package karst.formats.image;

import org.jspecify.annotations.NullMarked;
