/** The modules that a package from PyPI is imported as. */
import { type ImportRule, loosely } from "../import-names.ts";

export const PYPI: ImportRule = { ecosystem: "PyPI", isExact: false, prefixesOf: pythonModules, fold: loosely };

const PYTHON_MODULES = new Map(
  Object.entries({
    attrs: ["attr", "attrs"],
    beautifulsoup4: ["bs4"],
    djangorestframework: ["rest_framework"],
    "djangorestframework-simplejwt": ["rest_framework_simplejwt"],
    dnspython: ["dns"],
    gitpython: ["git"],
    grpcio: ["grpc"],
    "mysql-connector-python": ["mysql.connector"],
    mysqlclient: ["MySQLdb"],
    "opencv-contrib-python": ["cv2"],
    "opencv-python": ["cv2"],
    "opencv-python-headless": ["cv2"],
    pillow: ["PIL"],
    protobuf: ["google.protobuf"],
    pycrypto: ["Crypto"],
    pycryptodome: ["Crypto"],
    pycryptodomex: ["Cryptodome"],
    pyjwt: ["jwt"],
    pymongo: ["pymongo", "bson", "gridfs"],
    pymupdf: ["pymupdf", "fitz"],
    pynacl: ["nacl"],
    pyopenssl: ["OpenSSL"],
    pysaml2: ["saml2"],
    pyserial: ["serial"],
    pyyaml: ["yaml"],
    pyzmq: ["zmq"],
    "scikit-image": ["skimage"],
    "scikit-learn": ["sklearn"],
    setuptools: ["setuptools", "pkg_resources"],
    "websocket-client": ["websocket"],
  }),
);

function pythonModules(name: string): string[] {
  const bare = name.replace(/^python-|-(python|py|binary)$/g, "");
  const usual = [name, bare].flatMap((each) => [each.replaceAll("-", "_"), each.replaceAll("-", ".")]);
  return (PYTHON_MODULES.get(name) ?? usual).map(loosely);
}
