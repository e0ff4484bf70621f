package trajlab.mesh;

import java.util.Optional;

/**
 * How a file's material looks. Its colour multiplies its texture.
 *
 * @param rgb the base colour in sRGB, as 0xRRGGBB
 * @param texture its base-colour texture, whether or not the image was found
 */
public record Appearance(int rgb, Optional<BaseTexture> texture) {
    static final int WHITE = 0xFFFFFF;

    /** Packs a colour whose channels are linear, from 0 to 1, as glTF and Blender write them. */
    static int fromLinear(double red, double green, double blue) {
        return (encoded(red) << 16) | (encoded(green) << 8) | encoded(blue);
    }

    private static int encoded(double linear) {
        double share = Math.max(0, Math.min(1, linear));
        return (int) Math.round(255 * (share < 0.0031308 ? 12.92 * share : 1.055 * Math.pow(share, 1 / 2.4) - 0.055));
    }

    boolean hasImage() {
        return texture.filter(BaseTexture::isFound).isPresent();
    }
}
