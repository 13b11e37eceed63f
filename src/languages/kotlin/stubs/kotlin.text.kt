fun buildString(f: StringBuilder.() -> Unit): String
fun String.trimIndent(): String
fun String.trimMargin(prefix: String = ""): String
fun String.lowercase(): String
fun String.uppercase(): String
fun String.removePrefix(prefix: String): String
fun String.removeSuffix(suffix: String): String
fun String.toByteArray(charset: Any = null): ByteArray
fun String.split(vararg separators: Any): List<String>
fun String.lines(): List<String>
val CharSequence.length: Int
