import typescript from "typescript-eslint";

export default typescript.config({ ignores: ["compiled", "bundled"] }, typescript.configs.strict);
