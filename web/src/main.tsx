import { PRODUCT } from '@sparven/shared/domain/product-config';
import { createRoot } from 'react-dom/client';

const root = document.getElementById('root');
if (root) createRoot(root).render(<h1>{PRODUCT.name}</h1>);
