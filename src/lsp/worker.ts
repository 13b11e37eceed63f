import { serve } from "../service/serve.ts";
import { OPERATIONS } from "./operations.ts";

serve(OPERATIONS);
